package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.Dice;
import hopwise.qbert.Enemies;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A <em>situation</em> is where Q*bert and the enemies are, whatever the colours and discs. There
 * are few of them beside the positions, so each is numbered when it is first met, and the game's
 * rules are asked only once where each hop from it leads.
 */
final class Situations {
  static final int START = 0;

  private static final int UNASKED = -2;
  private static final int BYTES = 180;
  private static final int BYTES_PER_ENEMY = 56;

  /** Without enemies, they have just landed on Q*bert: the hop had to finish the puzzle. */
  private record Situation(int place, @Nullable Enemies enemies) {}

  private final Graph graph;
  private final Allowance allowance;
  private final int bytes;
  private final List<Situation> situations = new ArrayList<>();
  private final Map<Situation, Integer> numbers = new HashMap<>();
  private final IntArrayList places = new IntArrayList();
  private final IntArrayList successors = new IntArrayList();

  Situations(Puzzle puzzle, Graph graph, Allowance allowance) {
    this.graph = graph;
    this.allowance = allowance;
    bytes = BYTES + BYTES_PER_ENEMY * puzzle.enemies().size();
    number(new Situation(graph.start(), Enemies.of(puzzle)));
  }

  int place(int situation) {
    return places.get(situation);
  }

  boolean isCaught(int situation) {
    return situations.get(situation).enemies == null;
  }

  /** Whether no enemy can harm Q*bert any more. */
  boolean isSafe(int situation) {
    Enemies enemies = situations.get(situation).enemies;
    return enemies != null && enemies.areGone();
  }

  /** Where the hop leads, or {@link Graph#NOWHERE} if it is no arc or lands on an enemy. */
  int after(int situation, int hop) {
    if (successors.get(4 * situation + hop) == UNASKED) {
      int next = ask(situations.get(situation), hop);
      successors.set(4 * situation + hop, next);
    }
    return successors.get(4 * situation + hop);
  }

  /** All the situations that hops can lead to, unless they are more than so many. */
  Optional<HopGraph> all(int most, Runnable check) {
    for (int hop = 0; hop < successors.size() && places.size() <= most; hop++) {
      if (hop % 1024 == 0) {
        check.run();
      }
      after(hop / 4, hop % 4);
    }
    return places.size() > most
        ? Optional.empty()
        : Optional.of(new HopGraph(graph, places.toArray(), successors.toArray()));
  }

  private int ask(Situation from, int hop) {
    int arc = 4 * from.place + hop;
    int head = graph.head(arc);
    if (head == Graph.NOWHERE || from.enemies == null) {
      return Graph.NOWHERE;
    }
    Enemies.Turn turn =
        from.enemies.after(
            graph.cube(from.place), graph.cube(head), graph.isRide(arc), false, Dice.NONE);
    return switch (turn.fate()) {
      case SAFE -> number(new Situation(head, turn.enemies()));
      case CAUGHT -> number(new Situation(head, null));
      case MEETS -> Graph.NOWHERE;
    };
  }

  private int number(Situation situation) {
    return numbers.computeIfAbsent(
        situation,
        it -> {
          allowance.spend(bytes);
          situations.add(it);
          places.add(it.place);
          successors.add(UNASKED, UNASKED, UNASKED, UNASKED);
          return places.size() - 1;
        });
  }
}
