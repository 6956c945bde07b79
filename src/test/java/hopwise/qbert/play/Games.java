package hopwise.qbert.play;

import hopwise.qbert.Hop;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;

/** Small positions with every feature mixed, and what plain search says about them. */
public final class Games {
  private Games() {}

  /**
   * Holes, targets, an end, discs anywhere and, about half of the time, enemies. Some have no
   * route.
   */
  public static Puzzle small(long seed) {
    Random random = new Random(seed);
    Puzzle puzzle =
        random.nextBoolean()
            ? RandomPuzzles.anywhere(seed, 2 + random.nextInt(2), 3)
            : RandomPuzzles.walked(seed, RandomPuzzles.anywhere(seed, 4, 2), 12);
    puzzle = random.nextInt(3) > 0 ? puzzle : RandomPuzzles.withHazards(seed, puzzle, 2);
    puzzle = random.nextInt(3) > 0 ? puzzle : RandomPuzzles.withEnemies(seed, puzzle, 1);
    return puzzle.withWaiting(random.nextInt(3) == 0);
  }

  /** The same boards, always with enemies, in which paces repeat and Q*bert often may wait. */
  public static Puzzle amongEnemies(long seed) {
    Random random = RandomPuzzles.random(seed + 5);
    Puzzle puzzle = small(seed).withoutEnemies();
    int enemies = 1 + random.nextInt(puzzle.colours().height() == 4 ? 1 : 3);
    puzzle = random.nextInt(3) > 0 ? puzzle : RandomPuzzles.withHazards(seed, puzzle, 1);
    return RandomPuzzles.withWaitsAndCycles(seed, RandomPuzzles.withEnemies(seed, puzzle, enemies));
  }

  public static Query query(Puzzle puzzle) {
    return new Query(puzzle, Algorithm.AUTO, Duration.ofMinutes(5));
  }

  /** The hops after which plain search needs one fewer. */
  public static List<Hop> bestHops(Puzzle puzzle) {
    int length = PlainSearch.shortest(puzzle).orElse(0);
    return puzzle.moves().stream()
        .filter(
            hop -> {
              Replay first = Replay.of(puzzle, Route.of(hop));
              return first.legal()
                  && PlainSearch.shortest(first.rest()).equals(OptionalInt.of(length - 1));
            })
        .toList();
  }

  /** The shortest routes, counted by trying every hop in every position. */
  public static BigInteger count(Puzzle puzzle) {
    OptionalInt length = PlainSearch.shortest(puzzle);
    Map<Puzzle, BigInteger> level = length.isEmpty() ? Map.of() : Map.of(puzzle, BigInteger.ONE);
    for (int left = length.orElse(0) - 1; left >= 0; left--) {
      Map<Puzzle, BigInteger> next = new HashMap<>();
      for (Map.Entry<Puzzle, BigInteger> ways : level.entrySet()) {
        for (Hop hop : puzzle.moves()) {
          Replay first = Replay.of(ways.getKey(), Route.of(hop));
          if (first.legal() && unfinished(first.rest()) <= left) {
            next.merge(first.rest(), ways.getValue(), BigInteger::add);
          }
        }
      }
      level = next;
    }
    return level.keySet().stream()
        .filter(Puzzle::solved)
        .map(level::get)
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** A random legal route of {@code hops} hops, or fewer if Q*bert gets stuck. */
  public static Route wander(Puzzle puzzle, int hops, long seed) {
    Random random = new Random(seed);
    List<Hop> route = new ArrayList<>();
    for (int tries = 0; tries < 10 * hops && route.size() < hops; tries++) {
      route.add(puzzle.moves().get(random.nextInt(puzzle.moves().size())));
      if (!Replay.of(puzzle, new Route(route)).legal()) {
        route.remove(route.size() - 1);
      }
    }
    return new Route(route);
  }

  private static long unfinished(Puzzle puzzle) {
    return puzzle.colours().cubes().stream()
        .filter(cube -> puzzle.target().mark(cube) != Pyramid.ANY)
        .filter(cube -> puzzle.target().mark(cube) != puzzle.colours().mark(cube))
        .count();
  }
}
