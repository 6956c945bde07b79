package hopwise.qbert.play.draw;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One try at a puzzle. It takes a random walk first, and then gives each cube the colour from which
 * that walk would finish it. So the puzzle has a route, and its shortest is no longer than the
 * walk.
 */
final class Sketch {
  /** How much likelier the walk is to land on a cube that it has not landed on often enough. */
  private static final int CURIOSITY = 6;

  private final Wishes wishes;
  private final Random random;
  private final List<Cube> cubes;
  private final List<Disc> discs = new ArrayList<>();
  private final Map<Cube, Integer> landings = new HashMap<>();

  private Sketch(Wishes wishes, Random random) {
    this.wishes = wishes;
    this.random = random;
    cubes = new ArrayList<>(Pyramid.filled(wishes.rows(), 0).cubes());
  }

  /** A puzzle with a route of so many hops, unless its holes left too few places for the discs. */
  static Optional<Puzzle> draw(Wishes wishes, int hops, Random random) {
    Sketch sketch = new Sketch(wishes, random);
    sketch.digHoles();
    if (!sketch.placeDiscs()) {
      return Optional.empty();
    }
    Cube start = sketch.pick(sketch.cubes);
    sketch.walk(start, hops);
    Pyramid colours = sketch.colours();
    String top = Integer.toString(wishes.rule().highestColour());
    Pyramid target =
        new Pyramid(colours.rows().stream().map(row -> row.replaceAll("[0-9]", top)).toList());
    return Optional.of(new Puzzle(wishes.rule(), colours, target, start, null, sketch.discs));
  }

  /** The apex stays, and so does every cube without which the pyramid would fall apart. */
  private void digHoles() {
    for (int holes = 0; holes < wishes.holes(); ) {
      int index = 1 + random.nextInt(cubes.size() - 1);
      Cube cube = cubes.remove(index);
      if (Distances.from(List.of(Cube.APEX), Set.copyOf(cubes)).size() == cubes.size()) {
        holes++;
      } else {
        cubes.add(index, cube);
      }
    }
  }

  private boolean placeDiscs() {
    List<Disc> places = new ArrayList<>();
    for (Cube cube : cubes) {
      if (cube.col() == 0) {
        places.add(Disc.beside(Disc.Side.LEFT, cube.row()));
      }
      if (cube.col() == cube.row()) {
        places.add(Disc.beside(Disc.Side.RIGHT, cube.row()));
      }
    }
    while (discs.size() < wishes.discs() && !places.isEmpty()) {
      discs.add(places.remove(random.nextInt(places.size())));
    }
    discs.sort(Comparator.comparingInt(Disc::row).thenComparingInt(disc -> disc.at().col()));
    return discs.size() == wishes.discs();
  }

  private void walk(Cube start, int hops) {
    cubes.forEach(cube -> landings.put(cube, 0));
    Set<Cube> unridden = new HashSet<>(discs.stream().map(Disc::at).toList());
    Cube at = start;
    for (int i = 0; i < hops; i++) {
      List<Cube> lots = new ArrayList<>();
      for (Hop hop : Beginner.HOPS) {
        Cube ahead = hop.from(at);
        Integer landed = landings.get(unridden.contains(ahead) ? Cube.APEX : ahead);
        int chances = landed == null ? 0 : landed < wishes.rule().highestColour() ? CURIOSITY : 1;
        lots.addAll(Collections.nCopies(chances, ahead));
      }
      Cube ahead = pick(lots);
      at = unridden.remove(ahead) ? Cube.APEX : ahead;
      landings.merge(at, 1, Integer::sum);
    }
  }

  private Pyramid colours() {
    return new Pyramid(IntStream.range(0, wishes.rows()).mapToObj(this::row).toList());
  }

  private String row(int row) {
    StringBuilder marks = new StringBuilder();
    for (int col = 0; col <= row; col++) {
      Integer landed = landings.get(new Cube(row, col));
      marks.append(landed == null ? Pyramid.MISSING : (char) ('0' + finishedBy(landed)));
    }
    return marks.toString();
  }

  /** The lowest colour that so many landings turn into the target. */
  private int finishedBy(int landed) {
    Rule rule = wishes.rule();
    for (int colour = 0; ; colour++) {
      int after = colour;
      for (int i = 0; i < landed; i++) {
        after = rule.next(after);
      }
      if (after == rule.highestColour()) {
        return colour;
      }
    }
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
