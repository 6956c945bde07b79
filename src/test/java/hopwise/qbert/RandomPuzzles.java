package hopwise.qbert;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded puzzles that mix every feature: colours, targets, holes, a start, an end and discs. */
public final class RandomPuzzles {
  private RandomPuzzles() {}

  /** A puzzle with up to {@code mostDiscs} discs; some have no route. */
  public static Puzzle mixed(long seed, int rows, int mostDiscs) {
    Random random = random(seed);
    return draw(random, rows, random.nextInt(mostDiscs + 1));
  }

  /** A puzzle with 1 to {@code mostDiscs} discs, unless holes leave no place for one. */
  public static Puzzle withDiscs(long seed, int rows, int mostDiscs) {
    Random random = random(seed);
    return draw(random, rows, 1 + random.nextInt(mostDiscs));
  }

  /**
   * As {@link #mixed}, with more holes, and with discs in any empty place that land on any cube.
   */
  public static Puzzle anywhere(long seed, int rows, int mostDiscs) {
    Puzzle base = mixed(seed, rows, 0);
    Random random = random(seed + 1);
    double holes = 0.1 * random.nextInt(3);
    Pyramid colours =
        pyramid(
            rows,
            cube -> {
              boolean kept = cube.equals(base.start()) || cube.equals(base.end());
              return kept || random.nextDouble() >= holes ? base.colours().mark(cube) : '.';
            });
    Puzzle holed =
        new Puzzle(base.rule(), colours, base.target(), base.start(), base.end(), List.of());
    return scatterDiscs(random, holed, random.nextInt(mostDiscs + 1));
  }

  /**
   * That puzzle with {@code count} enemies, each of which hops about at random for 16 hops, as
   * {@code avoid} tells it. They keep to the rows on which Q*bert would land without discs.
   */
  public static Puzzle withHazards(long seed, Puzzle puzzle, int count) {
    Random random = random(seed + 2);
    List<Cube> inStep =
        puzzle.colours().cubes().stream()
            .filter(cube -> (cube.row() + puzzle.start().row()) % 2 == 0)
            .toList();
    List<Hazard> avoid = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Cube at = pick(random, inStep);
      for (int hop = 0; hop < 16; hop++) {
        List<Cube> ways = neighbours(at, puzzle.colours());
        at = ways.isEmpty() ? at : pick(random, ways);
        avoid.add(new Hazard(hop, at));
      }
    }
    return puzzle.withAvoid(avoid);
  }

  /**
   * That puzzle with {@code count} enemies of any kind and pace, which may jump and leave the
   * board.
   */
  public static Puzzle withEnemies(long seed, Puzzle puzzle, int count) {
    Random random = random(seed + 3);
    Pyramid colours = puzzle.colours();
    List<Enemy> enemies = new ArrayList<>();
    while (enemies.size() < count) {
      Enemy.Then then = pick(random, List.of(Enemy.Then.values()));
      List<Cube> path = new ArrayList<>();
      for (int left = random.nextInt(4); left >= 0; left--) {
        boolean onBoard = random.nextInt(4) > 0 || (left == 0 && then == Enemy.Then.CHASE);
        path.add(onBoard ? pick(random, colours.cubes()) : new Cube(colours.height(), left));
      }
      List<Integer> pace = random.ints(1 + random.nextInt(3), 1, 5).boxed().toList();
      if (!path.get(0).equals(puzzle.start())) {
        enemies.add(
            new Enemy(
                path,
                then,
                Pace.of(pace, 1),
                random.nextInt(3) == 0 ? steps(random, colours) : null,
                List.of()));
      }
    }
    return puzzle.withEnemies(enemies);
  }

  /**
   * That puzzle, in which each enemy that does not repeat its path has up to four words to wander
   * by.
   */
  public static Puzzle withWander(long seed, Puzzle puzzle) {
    Random random = random(seed + 5);
    List<Enemy> enemies = new ArrayList<>();
    for (Enemy it : puzzle.enemies()) {
      int words = it.then() == Enemy.Then.REPEAT ? 0 : random.nextInt(5);
      List<Drift> wander =
          Stream.generate(() -> pick(random, List.of(Drift.values()))).limit(words).toList();
      enemies.add(new Enemy(it.path(), it.then(), it.pace(), it.steps(), wander));
    }
    return puzzle.withEnemies(enemies);
  }

  /** That puzzle, in which any numbers of a pace may repeat, and half of the time he may wait. */
  public static Puzzle withWaitsAndCycles(long seed, Puzzle puzzle) {
    Random random = random(seed + 4);
    List<Enemy> enemies = new ArrayList<>();
    for (Enemy it : puzzle.enemies()) {
      Pace pace = Pace.of(it.pace().numbers(), 1 + random.nextInt(it.pace().size()));
      enemies.add(new Enemy(it.path(), it.then(), pace, it.steps(), it.wander()));
    }
    return puzzle.withEnemies(enemies).withWaiting(random.nextBoolean());
  }

  private static ChaseTable steps(Random random, Pyramid colours) {
    List<String> lines = new ArrayList<>();
    for (Cube chaser : Pyramid.filled(colours.height(), 0).cubes()) {
      List<String> words = new ArrayList<>(List.of("-"));
      Hop.DIAGONALS.stream()
          .filter(hop -> colours.has(hop.from(chaser)))
          .forEach(hop -> words.add(hop.notation()));
      lines.add(
          Stream.generate(() -> pick(random, words))
              .limit(colours.places())
              .collect(Collectors.joining(" ")));
    }
    return ChaseTable.of(lines, colours);
  }

  /** A puzzle whose target is what a random walk of {@code hops} hops leaves, so it has a route. */
  public static Puzzle walked(long seed, int rows, int mostDiscs, int hops) {
    return walked(seed, mixed(seed, rows, mostDiscs), hops);
  }

  /** That puzzle, with the target that a random walk of {@code hops} hops leaves. */
  public static Puzzle walked(long seed, Puzzle puzzle, int hops) {
    Random random = random(~seed);
    Puzzle now = puzzle;
    for (int i = 0; i < hops; i++) {
      now = Replay.of(now, new Route(List.of(pick(random, Hop.DIAGONALS)))).rest();
    }
    Cube end = puzzle.end() == null ? null : now.start();
    return new Puzzle(
        puzzle.rule(),
        puzzle.colours(),
        now.colours(),
        puzzle.start(),
        end,
        puzzle.discs(),
        puzzle.discsLandOn(),
        puzzle.avoid(),
        puzzle.enemies(),
        false);
  }

  /** The left edge of 3 to 6 rows and a few cubes beside it, with a disc wherever one fits. */
  public static Puzzle ridge(long seed) {
    Random random = random(seed);
    Rule rule = pick(random, List.of(Rule.values()));
    int top = rule.highestColour();
    int rows = 3 + random.nextInt(4);
    Pyramid colours =
        pyramid(
            rows,
            cube -> {
              if (cube.col() > (random.nextInt(5) == 0 ? 1 : 0)) {
                return ".";
              }
              return random.nextInt(3) == 0 ? random.nextInt(top + 1) : top;
            });
    Cube start = pick(random, colours.cubes());
    Cube end = random.nextBoolean() ? pick(random, colours.cubes()) : null;
    return new Puzzle(
        rule, colours, Pyramid.filled(rows, top), start, end, discs(random, colours, 2 * rows));
  }

  /** A winding trail of cubes anywhere in the triangle, few enough for {@link PlainSearch}. */
  public static Puzzle thin(long seed, int rows) {
    Random random = random(seed);
    Rule rule = pick(random, List.of(Rule.values()));
    int top = rule.highestColour();
    Pyramid whole = Pyramid.filled(rows, top);
    List<Cube> trail = new ArrayList<>(List.of(pick(random, whole.cubes())));
    List<Hop> hops = new ArrayList<>(Hop.DIAGONALS);
    hops.addAll(Collections.nCopies(3, pick(random, hops)));
    hops.addAll(Collections.nCopies(3, pick(random, hops)));
    int cubes = rule == Rule.ONCE ? 21 : top == 1 ? 14 : 9;
    for (int i = 0; i < 60 && trail.stream().distinct().count() < cubes; i++) {
      Cube next = pick(random, hops).from(trail.get(trail.size() - 1));
      if (whole.spans(next)) {
        trail.add(next);
      }
    }
    Pyramid colours = pyramid(rows, cube -> trail.contains(cube) ? random.nextInt(top + 1) : ".");
    Cube end = random.nextInt(3) == 0 ? pick(random, trail) : null;
    Puzzle puzzle = new Puzzle(rule, colours, whole, pick(random, trail), end, List.of());
    return scatterDiscs(random, puzzle, random.nextInt(3));
  }

  /** The same puzzle with left and right swapped, and without its moving enemies. */
  public static Puzzle mirrored(Puzzle puzzle) {
    return new Puzzle(
        puzzle.rule(),
        mirrored(puzzle.colours()),
        mirrored(puzzle.target()),
        mirrored(puzzle.start()),
        puzzle.end() == null ? null : mirrored(puzzle.end()),
        puzzle.discs().stream().map(disc -> new Disc(mirrored(disc.at()))).toList(),
        mirrored(puzzle.discsLandOn()),
        puzzle.avoid().stream()
            .map(enemy -> new Hazard(enemy.hop(), mirrored(enemy.cube())))
            .toList(),
        List.of(),
        false);
  }

  /** Neighbouring seeds give {@code Random} much the same first draw, so they are spread. */
  public static Random random(long seed) {
    return new Random((seed * 0x9e3779b97f4a7c15L) >>> 7);
  }

  private static Puzzle draw(Random random, int rows, int discCount) {
    Rule rule = pick(random, List.of(Rule.values()));
    int top = rule.highestColour();
    double holes = random.nextInt(3) == 0 ? 0.12 : 0;
    double finished = random.nextInt(4) == 0 ? 0.7 : 0;
    boolean fresh = random.nextInt(4) == 0;
    int startRow = random.nextInt(3) == 0 ? 0 : random.nextInt(rows);
    Cube start = new Cube(startRow, random.nextInt(startRow + 1));
    Pyramid colours =
        pyramid(
            rows,
            cube -> {
              if (!cube.equals(start) && cube.row() > 0 && random.nextDouble() < holes) {
                return ".";
              }
              return fresh ? 0 : random.nextDouble() < finished ? top : random.nextInt(top + 1);
            });
    double ownTargets = new double[] {0, 0, 0, 0.3, 1}[random.nextInt(5)];
    Pyramid target =
        pyramid(
            rows,
            cube -> {
              if (!colours.has(cube) || random.nextDouble() >= ownTargets) {
                return top;
              }
              return random.nextInt(5) == 0
                  ? "?"
                  : after(rule, colours.colour(cube), random.nextInt(4));
            });

    Cube end = random.nextInt(4) == 0 ? pick(random, colours.cubes()) : null;
    return new Puzzle(rule, colours, target, start, end, discs(random, colours, discCount));
  }

  static List<Disc> discs(Random random, Pyramid colours, int count) {
    List<Disc> discs = new ArrayList<>();
    for (Disc.Side side : Disc.Side.values()) {
      for (int row = 0; row < colours.height(); row++) {
        discs.add(Disc.beside(side, row));
      }
    }
    discs.removeIf(disc -> !boardable(disc, colours));
    Collections.shuffle(discs, random);
    return discs.subList(0, Math.min(count, discs.size()));
  }

  /** Holes are drawn more often than places outside, since more cubes can board there. */
  private static Puzzle scatterDiscs(Random random, Puzzle puzzle, int count) {
    Pyramid colours = puzzle.colours();
    List<Disc> places = new ArrayList<>();
    for (int row = -1; row <= colours.height(); row++) {
      for (int col = -1; col <= row + 1; col++) {
        Disc disc = new Disc(new Cube(row, col));
        if (!colours.has(disc.at()) && boardable(disc, colours)) {
          places.addAll(Collections.nCopies(colours.spans(disc.at()) ? 4 : 1, disc));
        }
      }
    }
    Collections.shuffle(places, random);
    List<Disc> discs = places.stream().distinct().limit(count).toList();
    return new Puzzle(
        puzzle.rule(),
        colours,
        puzzle.target(),
        puzzle.start(),
        puzzle.end(),
        discs,
        pick(random, colours.cubes()),
        List.of(),
        List.of(),
        false);
  }

  private static boolean boardable(Disc disc, Pyramid colours) {
    return !neighbours(disc.at(), colours).isEmpty();
  }

  private static List<Cube> neighbours(Cube place, Pyramid colours) {
    return Hop.DIAGONALS.stream().map(hop -> hop.from(place)).filter(colours::has).toList();
  }

  static <T> T pick(Random random, List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private static int after(Rule rule, int colour, int landings) {
    return landings == 0 ? colour : after(rule, rule.next(colour), landings - 1);
  }

  /** The triangle with this mark in each place. */
  public static Pyramid pyramid(int rows, Function<Cube, Object> mark) {
    return new Pyramid(
        IntStream.range(0, rows)
            .mapToObj(
                row ->
                    IntStream.rangeClosed(0, row)
                        .mapToObj(col -> mark.apply(new Cube(row, col)).toString())
                        .collect(Collectors.joining()))
            .toList());
  }

  private static Pyramid mirrored(Pyramid pyramid) {
    return pyramid(pyramid.height(), cube -> pyramid.mark(mirrored(cube)));
  }

  private static Cube mirrored(Cube cube) {
    return new Cube(cube.row(), cube.row() - cube.col());
  }
}
