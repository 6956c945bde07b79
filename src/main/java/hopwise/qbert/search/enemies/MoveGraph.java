package hopwise.qbert.search.enemies;

import hopwise.qbert.Hop;
import hopwise.qbert.search.model.Graph;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where each of Q*bert's moves leads, whatever the colours. A node is a situation, or a place if
 * there are no enemies. An <em>arc</em> is a move from a node, numbered {@code MOVES·node + move}.
 * Moves 0 to 3 are the hops, numbered as in a {@link Graph}, and the last is the wait.
 *
 * @param places by node
 * @param heads by arc: the node that it leads to, or {@link Graph#NOWHERE}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and is read in hot loops.
public record MoveGraph(Graph graph, int[] places, int[] heads) {
  public static final int MOVES = 5;
  public static final int WAIT = 4;

  /** The graph without enemies, whose nodes are the places. Waiting never helps there. */
  public static MoveGraph ofPlaces(Graph graph) {
    int[] heads = new int[MOVES * graph.places()];
    Arrays.setAll(
        heads, arc -> lands(arc) ? graph.head(4 * tail(arc) + arc % MOVES) : Graph.NOWHERE);
    return new MoveGraph(graph, IntStream.range(0, graph.places()).toArray(), heads);
  }

  public static int move(Hop hop) {
    return Hop.ALL.indexOf(hop);
  }

  public static Hop hop(int move) {
    return Hop.ALL.get(move);
  }

  /** The node that an arc leaves. */
  public static int tail(int arc) {
    return arc / MOVES;
  }

  /** Whether an arc turns the cube that it leads to, as all but a wait do. */
  public static boolean lands(int arc) {
    return arc % MOVES != WAIT;
  }

  public int size() {
    return places.length;
  }

  /** The place whose cube an arc turns, or {@link Graph#NOWHERE} for a wait or a missing arc. */
  public int landing(int arc) {
    return heads[arc] != Graph.NOWHERE && lands(arc) ? places[heads[arc]] : Graph.NOWHERE;
  }

  /** The disc that an arc boards, or {@link Graph#NOWHERE}. */
  public int disc(int arc) {
    int hop = 4 * places[tail(arc)] + arc % MOVES;
    return landing(arc) != Graph.NOWHERE && graph.isRide(hop) ? graph.disc(hop) : Graph.NOWHERE;
  }
}
