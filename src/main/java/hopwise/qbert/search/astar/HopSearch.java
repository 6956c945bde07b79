package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.LongArrayList;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Textbook A* over (cube, colours, discs ridden), with a last-in-first-out bucket for each
 * estimated length. Time and memory are exponential in the number of cubes.
 *
 * <p>{@link Guide#NEAREST} is not consistent, since spoiling a cube brings the nearest unfinished
 * one closer. So a position that is reached again in fewer hops is expanded again.
 */
public final class HopSearch {
  private final Graph graph;
  private final Guide guide;
  private final Search search;
  private final Allowance allowance;
  private final Packing packing;
  private final Positions[] positions;
  private final int[][] distances;
  private final int[][] nearestFirst;

  /** An entry is the hops so far (23 bits), the cube (9) and the position's number there (32). */
  private final List<LongArrayList> buckets = new ArrayList<>();

  private final long[] bits;
  private final long[] next;
  private int level;

  private HopSearch(Graph graph, Guide guide, Search search, Allowance allowance) {
    this.graph = graph;
    this.guide = guide;
    this.search = search;
    this.allowance = allowance;
    packing = new Packing(graph);
    bits = packing.initial();
    next = bits.clone();
    positions = new Positions[graph.places()];
    Arrays.setAll(positions, place -> new Positions(bits.length, allowance));
    int guided = guide == Guide.NEAREST ? graph.places() : 0;
    allowance.spend(2L * Integer.BYTES * guided * guided);
    distances = IntStream.range(0, guided).mapToObj(graph::hopsFrom).toArray(int[][]::new);
    nearestFirst = Arrays.stream(distances).map(HopSearch::byDistance).toArray(int[][]::new);
  }

  /** Settles the search, unless a limit ends it first. */
  public static void run(Graph graph, Guide guide, Search search) {
    try (Allowance allowance = search.allowance()) {
      new HopSearch(graph, guide, search, allowance).run(Long.MAX_VALUE);
    }
  }

  /** Gives {@link Guide#NEAREST} so many expansions, and gives up quietly if memory is short. */
  public static void attempt(Graph graph, Search search, long expansions) {
    try (Allowance allowance = search.allowance()) {
      new HopSearch(graph, Guide.NEAREST, search, allowance).run(search.expanded() + expansions);
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
    }
  }

  private void run(long lastExpansion) {
    reach(graph.start(), packing.needed(next), 0, 0, 0);
    for (; level < buckets.size() && !search.settled(); level++) {
      search.raise(level);
      LongArrayList bucket = buckets.get(level);
      while (!bucket.isEmpty() && !search.settled()) {
        if (search.expanded() >= lastExpansion) {
          return;
        }
        long entry = bucket.removeLast();
        expand((int) (entry >>> 32) & 0x1ff, (int) entry, (int) (entry >>> 41));
      }
    }
    search.raise(search.bestLength());
  }

  private void expand(int place, int number, int hops) {
    if (positions[place].hops(number) < hops) {
      return;
    }
    search.expand();
    positions[place].read(number, bits);
    int needed = packing.needed(bits);
    if (needed == 0 && graph.mayEndAt(place)) {
      search.offer(routeTo(place, number));
      return;
    }
    for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
      int head = graph.head(arc);
      System.arraycopy(bits, 0, next, 0, bits.length);
      if (head != Graph.NOWHERE && packing.take(next, arc)) {
        int change = packing.needed(next, head) - packing.needed(bits, head);
        reach(head, needed + change, hops + 1, arc, number);
      }
    }
  }

  /** Queues the position in {@link #next}, if this is the shortest way to it so far. */
  private void reach(int place, int needed, int hops, int arc, int parent) {
    int length = Math.max(level, hops + estimate(place, needed));
    if (length >= Graph.NEVER) {
      return;
    }
    int number = positions[place].number(next);
    if (hops < positions[place].hops(number)) {
      positions[place].reach(number, hops, arc, parent);
      while (buckets.size() <= length) {
        buckets.add(allowance.longList());
      }
      buckets.get(length).add((long) hops << 41 | (long) place << 32 | number);
    }
  }

  private int estimate(int place, int needed) {
    return switch (guide) {
      case NONE -> 0;
      case COUNT -> needed;
      case NEAREST -> needed == 0 ? hopsToEnd(place) : needed + hopsToUnfinished(place) - 1;
    };
  }

  private int hopsToEnd(int place) {
    return graph.mayEndAt(place) ? 0 : distances[place][graph.end()];
  }

  private int hopsToUnfinished(int place) {
    int i = 0;
    while (packing.needed(next, nearestFirst[place][i]) == 0) {
      i++;
    }
    return distances[place][nearestFirst[place][i]];
  }

  private Route routeTo(int place, int number) {
    List<Hop> hops = new ArrayList<>();
    Positions at = positions[place];
    for (int n = number; at.hops(n) > 0; ) {
      int arc = at.lastArc(n);
      hops.add(0, Graph.hop(arc));
      n = at.parent(n);
      at = positions[Graph.tail(arc)];
    }
    return new Route(hops);
  }

  private static int[] byDistance(int[] hops) {
    return IntStream.range(0, hops.length)
        .boxed()
        .sorted(Comparator.comparingInt(place -> hops[place]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
