package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import hopwise.qbert.Enemies;
import hopwise.qbert.Route;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Beam search, which finds routes where A* would take too long, and proves nothing. After each move
 * it keeps only a fixed number of the most promising positions.
 *
 * <p>The tables let Q*bert travel for nothing between regions, so they do not mind cubes that are
 * left behind. The beam also minds the way to the nearest unfinished cube, and the length of the
 * <em>border</em> between cubes that need different numbers of landings. Without the border it
 * found the shortest route in 2 of 25 hard levels, and with it in 18.
 */
final class Beam {
  private final Space space;
  private final Guide guide;
  private final int tidiness;
  private final Tolls tolls;
  private final Nearest nearest;
  private final Search search;
  private final Allowance allowance;
  private final Positions positions;
  private final long[] bits;
  private final long[] next;

  /** The nodes that are kept, best first. */
  private IntArrayList layer = new IntArrayList();

  /** By kept node: its tolls, and what the growth of its border since the start counts for. */
  private IntArrayList burdens = new IntArrayList();

  /**
   * Each is a rank, and in its lower half {@code MOVES·i + move} for a move from the layer's ith
   * node.
   */
  private final LongArrayList candidates;

  private int leader;

  /** An edge of border counts for {@code tidiness} half hops. */
  Beam(Space space, Guide guide, int tidiness, Tolls tolls, Search search, Allowance allowance) {
    this.space = space;
    this.guide = guide;
    this.tidiness = tidiness;
    this.tolls = tolls;
    this.search = search;
    this.allowance = allowance;
    nearest = new Nearest(space.graph(), allowance);
    bits = space.packing().initial();
    next = bits.clone();
    positions = new Positions(bits.length, allowance);
    candidates = allowance.longList();
    layer.add(positions.add(bits, Situations.START, Positions.NONE, 0));
    burdens.add(0);
  }

  /** Offers the search a route shorter than its best, if a beam this wide finds one. */
  void run(int width) {
    run(width, search::offer);
  }

  /** The same, for a caller that is shown each finish and chooses among them itself. */
  void run(int width, Consumer<Route> finishes) {
    // A beam can wander for ever, so it ends far beyond the bound and any wait for the enemies.
    int stay = Enemies.stay(space.puzzle());
    int wait = stay > Space.MOST_HOPS ? 0 : stay;
    int mostLayers = 3 * search.lowerBound() + 40 + wait;
    allowance.spendInPieces(8L * Integer.BYTES * width);
    for (int hops = 1; hops <= Math.min(mostLayers, longestWanted()) && !layer.isEmpty(); hops++) {
      rank(hops, longestWanted() - hops, finishes);
      keep(width, hops);
    }
  }

  /** The way to the most promising position of the latest layer that had any. */
  Route leader() {
    return positions.route(leader);
  }

  private int longestWanted() {
    return Math.min(Space.MOST_HOPS, search.longestWanted());
  }

  /** Ranks each move from the layer after which {@code movesLeft} more might be enough. */
  private void rank(int hops, int movesLeft, Consumer<Route> finishes) {
    candidates.elementsCount = 0;
    for (int i = 0; i < layer.size(); i++) {
      search.expand();
      positions.read(layer.get(i), bits);
      for (int move = 0; move < space.moves(); move++) {
        int situation = space.after(bits, positions.situation(layer.get(i)), move, next);
        int estimate =
            situation == Graph.NOWHERE || (hops == 1 && !tolls.mayBeginWith(move))
                ? Graph.NEVER
                : guide.estimate(next, situation, movesLeft);
        if (estimate <= movesLeft) {
          int place = space.situations().place(situation);
          int remoteness = guide.remoteness(next, situation, estimate);
          long rank = 2L * (remoteness + nearest.idleHops(next, place)) + burden(i, place, hops);
          candidates.add(rank << 32 | (MoveGraph.MOVES * i + move));
          if (space.isFinished(next, situation)) {
            finishes.accept(positions.route(positions.add(next, situation, layer.get(i), move)));
          }
        }
      }
    }
  }

  private void keep(int width, int hops) {
    Arrays.sort(candidates.buffer, 0, candidates.size());
    IntArrayList kept = new IntArrayList();
    IntArrayList keptBurdens = new IntArrayList();
    for (int c = 0; c < candidates.size() && kept.size() < width; c++) {
      int i = (int) candidates.get(c) / MoveGraph.MOVES;
      int move = (int) candidates.get(c) % MoveGraph.MOVES;
      positions.read(layer.get(i), bits);
      int situation = space.after(bits, positions.situation(layer.get(i)), move, next);
      int earlier = positions.fewestHops(next, situation);
      // While tolls differ from turn to turn, it can pay to be in the same position later.
      if (earlier == Graph.NEVER || (earlier < hops && hops <= tolls.turns())) {
        kept.add(positions.add(next, situation, layer.get(i), move));
        keptBurdens.add(burden(i, space.situations().place(situation), hops));
      }
    }
    layer = kept;
    leader = kept.isEmpty() ? leader : kept.get(0);
    burdens = keptBurdens;
  }

  /**
   * The burden after a move from the layer's ith node to this place, as move number {@code hops}.
   */
  private int burden(int i, int place, int hops) {
    return burdens.get(i) + tidiness * borderGrowth(place) + tolls.at(hops - 1, place);
  }

  /** What the landing on this place, which led from {@link #bits} to {@link #next}, adds. */
  private int borderGrowth(int place) {
    int before = Packing.get(bits, place);
    int after = Packing.get(next, place);
    int growth = 0;
    for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
      int neighbour = space.graph().neighbour(arc);
      int beside = neighbour == Graph.NOWHERE ? 0 : Packing.get(bits, neighbour);
      growth += Math.abs(after - beside) - Math.abs(before - beside);
    }
    return growth;
  }
}
