package hopwise.qbert;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * The slow twin of the risks. It plays every move with every sequence of rolls in a {@link Game},
 * so it merges no outcomes and cuts nothing off.
 */
public final class PlainRisks {
  private record Question(Puzzle position, int turns) {}

  /** The dice have run out of given rolls, and the next would have had this many sides. */
  private static final class OneMoreRoll extends RuntimeException {
    final int sides;

    OneMoreRoll(int sides) {
      super(null, null, false, false);
      this.sides = sides;
    }
  }

  private final Map<Question, Double> known = new HashMap<>();

  /** The chance of being caught within {@code turns} after this move, whatever the colours. */
  public double ofMove(Puzzle puzzle, Hop move, int turns) {
    return afterRolls(endless(puzzle), move, List.of(), turns);
  }

  private double ofPosition(Puzzle position, int turns) {
    Question question = new Question(position, turns);
    if (turns > 0 && !known.containsKey(question)) {
      double least = 1;
      for (Hop move : Hop.ALL) {
        least = Math.min(least, afterRolls(position, move, List.of(), turns));
      }
      known.put(question, least);
    }
    return known.getOrDefault(question, 0.0);
  }

  private double afterRolls(Puzzle position, Hop move, List<Integer> rolls, int turns) {
    Iterator<Integer> given = rolls.iterator();
    Game game =
        new Game(
            position,
            sides -> {
              if (!given.hasNext()) {
                throw new OneMoreRoll(sides);
              }
              return given.next();
            });
    try {
      return game.play(move) instanceof Replay.Fault ? 1 : ofPosition(game.rest(), turns - 1);
    } catch (OneMoreRoll more) {
      double sum = 0;
      for (int roll = 0; roll < more.sides; roll++) {
        List<Integer> longer = new ArrayList<>(rolls);
        longer.add(roll);
        sum += afterRolls(position, move, longer, turns);
      }
      return sum / more.sides;
    }
  }

  /** The same position, with colours that never change and never finish. */
  private static Puzzle endless(Puzzle puzzle) {
    int rows = puzzle.colours().height();
    return new Puzzle(
        Rule.ONCE,
        RandomPuzzles.pyramid(rows, cube -> puzzle.colours().has(cube) ? '1' : '.'),
        Pyramid.filled(rows, 0),
        puzzle.start(),
        null,
        puzzle.discs(),
        puzzle.discsLandOn(),
        puzzle.avoid(),
        puzzle.enemies(),
        puzzle.mayWait());
  }
}
