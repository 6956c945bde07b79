package hopwise.qbert.search.enemies;

import static hopwise.qbert.search.enemies.MoveGraph.MOVES;
import static hopwise.qbert.search.enemies.MoveGraph.WAIT;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import hopwise.qbert.Cube;
import hopwise.qbert.Dice;
import hopwise.qbert.Enemies;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A <em>situation</em> is a position without its colours: Q*bert's cube, the discs that he has
 * ridden, and the enemies. A level with a guard or a snake has from fifty to a few thousand. Each
 * is numbered when it is first met, and the game's rules are asked only once where a move leads.
 *
 * <p>Every route is a walk among situations. No enemy moves after the hop that finishes a puzzle,
 * so that hop may land where he would otherwise be caught. Such a landing leads to a situation that
 * {@linkplain #isCaught is caught}, from which no move goes on.
 *
 * <p>Where nothing wanders, a move leads to one situation, which {@link #after} gives. Among
 * wanderers it has several {@link #outcomes}, each with its chance.
 */
public final class Situations {
  public static final int START = 0;

  /** Each disc that is counted doubles the situations. The arcade has two or three at a time. */
  private static final int MOST_COUNTED_DISCS = 3;

  private static final int UNASKED = -2;
  private static final int BYTES = 256;

  /** The {@link Outcomes} of a move hold this much, and then more for each situation. */
  private static final int BYTES_PER_MOVE = 128;

  private static final Outcomes ILLEGAL = new Outcomes(1, new int[0], new double[0]);

  /** Listing this many arcs takes about a millisecond. */
  private static final int ARCS_PER_CHECK = 4096;

  /** The enemies are null once they have caught Q*bert. {@code ridden} has a bit for each disc. */
  private record Situation(int place, BigInteger ridden, @Nullable Enemies enemies) {}

  /**
   * The ways in which a turn can end.
   *
   * @param caught the chance that Q*bert does not live through it, which is 1 for an illegal move
   * @param situations those in which he does
   * @param chances of each of those
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and is read in hot loops.
  record Outcomes(double caught, int[] situations, double[] chances) {}

  private final Graph graph;
  private final int moves;
  private final boolean countsDiscs;
  private final Allowance allowance;
  private final int bytes;
  private final List<Situation> situations = new ArrayList<>();
  private final Map<Situation, Integer> numbers = new HashMap<>();
  private final IntArrayList places = new IntArrayList();
  private final IntArrayList heads = new IntArrayList();
  private final IntObjectHashMap<Outcomes> outcomesByArc = new IntObjectHashMap<>();

  private Situations(Puzzle puzzle, Graph graph, boolean countsDiscs, Allowance allowance) {
    this.graph = graph;
    this.countsDiscs = countsDiscs;
    this.allowance = allowance;
    moves = puzzle.moves().size();
    bytes = BYTES + Long.BYTES * puzzle.enemies().size();
    number(new Situation(graph.start(), BigInteger.ZERO, Enemies.of(puzzle)));
  }

  /**
   * The situations that a route may pass through. They leave out the cubes that a landing would
   * spoil for good. If there are many discs, they let each be ridden again.
   */
  public static Situations ofRoutes(Puzzle puzzle, Graph graph, Allowance allowance) {
    return new Situations(puzzle, graph, graph.discCount() <= MOST_COUNTED_DISCS, allowance);
  }

  /** The situations of a player who only wants to stay alive, and so may land on any cube. */
  public static Situations ofSurvival(Puzzle puzzle, Allowance allowance) {
    return new Situations(puzzle, new Graph(puzzle.withAnyColours()), true, allowance);
  }

  public Graph graph() {
    return graph;
  }

  /** How many moves Q*bert has: the four hops, and perhaps the wait. */
  public int moves() {
    return moves;
  }

  /** Whether a disc that he has ridden is gone from the situations after that. */
  public boolean countsDiscs() {
    return countsDiscs;
  }

  public int place(int situation) {
    return places.get(situation);
  }

  public boolean isCaught(int situation) {
    return situations.get(situation).enemies == null;
  }

  /** Whether no enemy can harm Q*bert any more. */
  public boolean isSafe(int situation) {
    Enemies enemies = situations.get(situation).enemies;
    return enemies != null && enemies.areGone();
  }

  /** Where a move leads, or {@link Graph#NOWHERE} if it is illegal even as a route's last. */
  public int after(int situation, int move) {
    int arc = MOVES * situation + move;
    if (heads.get(arc) == UNASKED) {
      int head = ask(situations.get(situation), move);
      heads.set(arc, head);
    }
    return heads.get(arc);
  }

  /** All the situations that moves can lead to, unless there are more than {@code most}. */
  public Optional<MoveGraph> all(int most, Runnable check) {
    for (int arc = 0; arc < heads.size() && places.size() <= most; arc++) {
      if (arc % ARCS_PER_CHECK == 0) {
        check.run();
      }
      after(MoveGraph.tail(arc), arc % MOVES);
    }
    return places.size() > most
        ? Optional.empty()
        : Optional.of(new MoveGraph(graph, places.toArray(), heads.toArray()));
  }

  /** Whether Q*bert has ridden the disc with this number in the {@link #graph}. */
  public boolean hasRidden(int situation, int disc) {
    return situations.get(situation).ridden.testBit(disc);
  }

  /** The ways in which a move's turn can end. {@code step} is run for each that is newly listed. */
  Outcomes outcomes(int situation, int move, Runnable step) {
    Outcomes outcomes = outcomesByArc.get(MOVES * situation + move);
    if (outcomes == null) {
      outcomes = listOutcomes(arrive(situations.get(situation), move), step);
      outcomesByArc.put(MOVES * situation + move, outcomes);
    }
    return outcomes;
  }

  /** The same as {@link Outcomes#caught}, without the cost of listing the others. */
  double chanceOfCapture(int situation, int move) {
    Situation landed = arrive(situations.get(situation), move);
    return landed == null || landed.enemies == null
        ? 1
        : landed.enemies.chanceOfCapture(graph.cube(landed.place));
  }

  /** The situation that is left if the enemies that may yet wander are taken away. */
  int withoutWanderers(int situation) {
    Situation all = situations.get(situation);
    return all.enemies == null
        ? situation
        : number(new Situation(all.place, all.ridden, all.enemies.withoutWanderers()));
  }

  private int ask(Situation from, int move) {
    Situation landed = arrive(from, move);
    if (landed == null || landed.enemies == null) {
      return Graph.NOWHERE;
    }
    Enemies.Turn turn = landed.enemies.move(graph.cube(landed.place), Dice.NONE);
    if (turn.fate() == Enemies.Fate.SAFE) {
      return number(new Situation(landed.place, landed.ridden, turn.enemies()));
    }
    return move == WAIT ? Graph.NOWHERE : number(new Situation(landed.place, landed.ridden, null));
  }

  private Outcomes listOutcomes(@Nullable Situation landed, Runnable step) {
    if (landed == null || landed.enemies == null) {
      return ILLEGAL;
    }
    allowance.spend(BYTES_PER_MOVE);
    Cube qbert = graph.cube(landed.place);
    IntArrayList next = new IntArrayList();
    DoubleArrayList chances = new DoubleArrayList();
    landed.enemies.forEachOutcome(
        qbert,
        (enemies, chance) -> {
          step.run();
          allowance.spend(Integer.BYTES + Double.BYTES);
          next.add(number(new Situation(landed.place, landed.ridden, enemies)));
          chances.add(chance);
        });
    return new Outcomes(landed.enemies.chanceOfCapture(qbert), next.toArray(), chances.toArray());
  }

  /** The moment after Q*bert's own move and before the enemies', or null if it is illegal. */
  private @Nullable Situation arrive(Situation from, int move) {
    if (move >= moves || from.enemies == null) {
      return null;
    }
    int hop = 4 * from.place + move;
    int to = move == WAIT ? from.place : graph.head(hop);
    boolean rides = move != WAIT && graph.isRide(hop);
    if (to == Graph.NOWHERE || (rides && from.ridden.testBit(graph.disc(hop)))) {
      return null;
    }
    BigInteger ridden = rides && countsDiscs ? from.ridden.setBit(graph.disc(hop)) : from.ridden;
    Enemies.Turn turn = from.enemies.arrive(graph.cube(from.place), graph.cube(to), rides);
    return turn.fate() == Enemies.Fate.SAFE ? new Situation(to, ridden, turn.enemies()) : null;
  }

  private int number(Situation situation) {
    return numbers.computeIfAbsent(
        situation,
        it -> {
          allowance.spend(bytes);
          situations.add(it);
          places.add(it.place);
          for (int move = 0; move < MOVES; move++) {
            heads.add(UNASKED);
          }
          return places.size() - 1;
        });
  }
}
