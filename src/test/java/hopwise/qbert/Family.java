package hopwise.qbert;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Kinds of large position that people meet, each with up to two discs at the sides. */
public enum Family {
  /** What a random walk of one hop a cube leaves of a fresh pyramid. */
  MIDGAME,
  /** Random colours and a random start. */
  SCATTERED,
  /** A fresh pyramid with a tenth of its cubes missing. */
  RUINS,
  /** A fresh pyramid, whose target is what a random walk of two hops a cube would leave. */
  PICTURE;

  public Puzzle puzzle(Rule rule, int rows, long seed) {
    Random random = RandomPuzzles.random(31 * (seed + rows) + (name() + rule).hashCode());
    Puzzle fresh = Puzzle.fresh(rule, rows);
    List<Cube> cubes = fresh.colours().cubes();
    Pyramid colours = fresh.colours();
    Pyramid target = fresh.target();
    Cube start = Cube.APEX;
    switch (this) {
      case MIDGAME -> {
        Puzzle played = walk(fresh, cubes.size(), random);
        colours = played.colours();
        start = played.start();
      }
      case SCATTERED -> {
        colours = RandomPuzzles.pyramid(rows, cube -> random.nextInt(rule.highestColour() + 1));
        start = cubes.get(random.nextInt(cubes.size()));
      }
      case RUINS ->
          colours =
              RandomPuzzles.pyramid(
                  rows, cube -> cube.row() > 1 && random.nextInt(10) == 0 ? "." : 0);
      case PICTURE -> target = walk(fresh, 2 * cubes.size(), random).colours();
    }
    return new Puzzle(
        rule,
        colours,
        target,
        start,
        null,
        RandomPuzzles.discs(random, colours, random.nextInt(3)));
  }

  private static Puzzle walk(Puzzle puzzle, int length, Random random) {
    List<Hop> hops = new ArrayList<>();
    for (Cube at = puzzle.start(); hops.size() < length; ) {
      Hop hop = RandomPuzzles.pick(random, Hop.DIAGONALS);
      if (puzzle.colours().has(hop.from(at))) {
        hops.add(hop);
        at = hop.from(at);
      }
    }
    return Replay.of(puzzle, new Route(hops)).rest();
  }
}
