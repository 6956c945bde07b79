package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A beam search for values of the {@link Counts} that add up to at most {@code target} hops. It
 * decides one cube's variables at a time, and each cube makes a new <em>generation</em> of nodes.
 * It drops the nodes whose estimate is above the target, which loses nothing. Of the others it
 * keeps the {@code width} most promising. If there was always room for them all, it has tried
 * everything, and so it is also a proof.
 *
 * <p>Threads share the work without locks. Two nodes can only have children with the same key if
 * they agree on the open cubes that this generation leaves alone. So a hash of those cubes deals
 * the nodes into {@link Shard}s, and each thread fills its own. The number of shards depends only
 * on the width, so the result does not depend on the threads.
 */
final class CountBeam {
  /** The least width of a shard, so that filling it is worth handing to another thread. */
  private static final int SHARD_WIDTH = 1024;

  /**
   * Each shard looks through all the parents for its own, and keeps only its own best nodes. So
   * more shards cost time and make a worse beam.
   */
  private static final int MOST_SHARDS = 16;

  /** The budget is checked after this many expansions, which take a few milliseconds. */
  private static final int PARENTS_PER_CHECK = 4096;

  /**
   * What a search found.
   *
   * @param found the shortest counts that it met for each ending
   * @param complete whether it tried everything, so that no shorter counts are within the target
   */
  record Outcome(List<int[]> found, boolean complete, long expanded) {}

  private final Branching branching;
  private final Counts counts;
  private final int cutoff;
  private final Backpointers backpointers;
  private Shard[] parents;
  private Shard[] children;

  /** For each parent, by shard, the shard that expands it. */
  private final byte[][] dealt;

  CountBeam(Estimate estimate, int target, int width, Allowance allowance) {
    branching = new Branching(estimate);
    counts = branching.counts();
    cutoff = target * Prices.SCALE;
    backpointers = new Backpointers(counts, allowance);
    int shards = Math.max(1, Math.min(MOST_SHARDS, width / SHARD_WIDTH));
    int size = branching.root().length;
    parents = new Shard[shards];
    children = new Shard[shards];
    for (int shard = 0; shard < shards; shard++) {
      allowance.spend(2 * Shard.bytes(width / shards, size));
    }
    Arrays.setAll(parents, shard -> new Shard(width / shards, size));
    Arrays.setAll(children, shard -> new Shard(width / shards, size));
    dealt = new byte[shards][width / shards];
  }

  /** With {@code allOrNothing}, it gives up as soon as it has to drop a node for lack of room. */
  Outcome run(boolean allOrNothing, Search search, Crew crew) {
    parents[0].clear();
    parents[0].add(branching.root());
    boolean complete = true;
    long expanded = 0;
    int alive = 1;
    for (int first = 0; first < counts.size() && alive > 0; first = nextCube(first)) {
      int from = first;
      search.count(alive);
      search.check();
      expanded += alive;
      if (alive < SHARD_WIDTH / 4) {
        for (int shard = 0; shard < children.length; shard++) {
          fill(shard, from, bytes -> {});
        }
      } else {
        crew.forEach(
            children.length, bytes -> search.check(), (shard, meter) -> fill(shard, from, meter));
      }
      complete &= Arrays.stream(children).noneMatch(Shard::overflowed);
      if (allOrNothing && !complete) {
        return new Outcome(List.of(), false, expanded);
      }
      alive = backpointers.add(children, first, nextCube(first));
      Shard[] spare = parents;
      parents = children;
      children = spare;
      deal(nextCube(first));
    }
    List<int[]> found = new ArrayList<>();
    for (int node = 0; node < alive; node++) {
      found.add(backpointers.values(node));
    }
    return new Outcome(found, complete, expanded);
  }

  /** The first variable of the cube after this variable's. */
  private int nextCube(int first) {
    int limit = first;
    while (limit < counts.size() && counts.get(limit).place() == counts.get(first).place()) {
      limit++;
    }
    return limit;
  }

  /** Chooses the shard that will expand each parent, for the cube whose first variable this is. */
  private void deal(int first) {
    long unchanged = branching.open().unchanged(first, nextCube(first));
    for (int shard = 0; shard < parents.length; shard++) {
      for (int node = 0; node < parents[shard].count(); node++) {
        long hash = (parents[shard].word(node, Node.DIGITS) & unchanged) * 0x9e3779b97f4a7c15L;
        dealt[shard][node] = (byte) (((hash >>> 32) * parents.length) >>> 32);
      }
    }
  }

  /** Expands the parents that were dealt to one shard. */
  private void fill(int shard, int first, Crew.Meter meter) {
    Expansion expansion = new Expansion(first, nextCube(first), children[shard]);
    children[shard].clear();
    for (int from = 0, number = 0, done = 0; from < parents.length; from++) {
      for (int node = 0; node < parents[from].count(); node++, number++) {
        if (dealt[from][node] == shard) {
          if (++done % PARENTS_PER_CHECK == 0) {
            meter.charge(0);
          }
          parents[from].read(node, expansion.path[0]);
          expansion.path[0][Node.ORIGIN] = number;
          expansion.decide(0);
        }
      }
    }
    children[shard].trim();
  }

  /** Tries all values of one cube's variables, depth first. */
  private final class Expansion {
    private final int first;
    private final Shard into;
    private final long[][] path;
    private final long[][] estimates;

    Expansion(int first, int limit, Shard into) {
      this.first = first;
      this.into = into;
      path = new long[limit - first + 1][branching.root().length];
      estimates = new long[limit - first][];
      Arrays.setAll(estimates, depth -> new long[counts.get(first + depth).values()]);
    }

    void decide(int depth) {
      long[] after = estimates[depth];
      long[] child = path[depth + 1];
      branching.estimate(path[depth], first + depth, after);
      for (int value = 0; value < after.length; value++) {
        if (after[value] <= Math.min(cutoff, into.worstRank())
            && branching.make(path[depth], first + depth, value, (int) after[value], child)
            && Node.estimate(child[Node.SCORE]) <= cutoff) {
          if (depth + 1 < estimates.length) {
            decide(depth + 1);
          } else {
            OpenCubes.normalise(child);
            into.add(child);
          }
        }
      }
    }
  }
}
