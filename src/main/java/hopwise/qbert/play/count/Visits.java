package hopwise.qbert.play.count;

import static hopwise.qbert.play.count.Frontier.get;
import static hopwise.qbert.play.count.Frontier.with;

import hopwise.qbert.play.count.Frontier.End;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import org.jspecify.annotations.Nullable;

/**
 * What the edges decided so far do at the open vertices, a slot for each.
 *
 * @param entries the arcs into the vertex
 * @param exits the arcs out of it
 * @param roots 0 until the vertex's last exit is chosen. Then it tells where following last exits
 *     leads: to {@link #SINK}, or to an open vertex that has none yet, as 1 + its slot.
 */
record Visits(long entries, long exits, long roots) {
  private static final int SINK = 15;
  private static final int MOST = 15;

  /** Only the imagined arc from the sink to the start. */
  static final Visits FIRST =
      new Visits(
          with(0, Frontier.START_SLOT, 1),
          with(0, Frontier.SINK_SLOT, 1),
          with(0, Frontier.SINK_SLOT, SINK));

  /**
   * Whether the vertex can take these further entries and exits. If it closes here, it must then
   * have as many of one as of the other.
   */
  boolean allows(End end, int moreEntries, int moreExits) {
    int in = get(entries, end.slot()) + moreEntries;
    int out = get(exits, end.slot()) + moreExits;
    boolean allowed = Math.max(in, out) <= end.mostVisits() && (!end.closes() || in == out);
    if (allowed && Math.max(in, out) > MOST) {
      throw new LimitReached(Limit.ENGINE);
    }
    return allowed;
  }

  /** The vertex's exits other than its last. */
  int earlierExits(End end) {
    return get(exits, end.slot()) - (get(roots, end.slot()) == 0 ? 0 : 1);
  }

  Visits plus(End from, End to, int arcs) {
    return new Visits(
        entries + with(0, to.slot(), arcs), exits + with(0, from.slot(), arcs), roots);
  }

  /** Chooses a last exit; null if the vertex has one, or if last exits would run in a circle. */
  @Nullable Visits withLastExit(End from, End to) {
    int own = 1 + from.slot();
    int root = get(roots, to.slot()) == 0 ? 1 + to.slot() : get(roots, to.slot());
    if (get(roots, from.slot()) != 0 || root == own) {
      return null;
    }
    long joined = with(roots, from.slot(), root);
    for (int slot = 0; roots >>> (4 * slot) != 0; slot++) {
      joined = get(roots, slot) == own ? with(joined, slot, root) : joined;
    }
    return new Visits(entries, exits, joined);
  }

  /** Frees the slot of a vertex that closes; null if it was visited but has no last exit. */
  @Nullable Visits closing(End end) {
    int slot = end.slot();
    if (!end.closes()) {
      return this;
    }
    boolean stuck = get(exits, slot) > 0 && get(roots, slot) == 0;
    return stuck
        ? null
        : new Visits(with(entries, slot, 0), with(exits, slot, 0), with(roots, slot, 0));
  }
}
