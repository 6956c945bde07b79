package hopwise.qbert.picture;

import hopwise.picture.Picture;
import hopwise.picture.Shape;
import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Replay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A pyramid in its starting colours, with a route's hops as arrows and its landings numbered. */
final class PyramidDrawing {
  private static final int HALF_WIDTH = 44;
  private static final int HALF_TOP = 27;
  private static final int SIDE = 40;
  private static final int ROW = HALF_TOP + SIDE;
  private static final int HEADROOM = ROW + 12;
  private static final String DISC_RIM = "#0b7ea3";
  private static final List<String> TOPS = List.of("#c3bbff", "#ffd25e", "#ffa3b9");

  /** A top face holds two lines of two numbers. */
  private static final int NUMBERS_PER_FACE = 4;

  private final Puzzle puzzle;
  private final Map<Cube, List<String>> numbers = new HashMap<>();
  private final Map<Disc, String> rides = new HashMap<>();
  private final Set<Arrow> arrows = new LinkedHashSet<>();

  private record Arrow(Cube from, Hop hop, boolean disc) {}

  private PyramidDrawing(Puzzle puzzle, List<Replay.Landing> hops) {
    this.puzzle = puzzle;
    Cube at = puzzle.start();
    numbers.put(at, new ArrayList<>(List.of("S")));
    int made = 0;
    for (Replay.Landing hop : hops) {
      String number = Integer.toString(++made);
      if (hop.hop() == Hop.WAIT) {
        number += "w";
      } else {
        arrows.add(new Arrow(at, hop.hop(), hop.disc()));
      }
      if (hop.disc()) {
        rides.put(new Disc(hop.hop().from(at)), number);
      }
      at = hop.to();
      List<String> onCube = numbers.computeIfAbsent(at, cube -> new ArrayList<>());
      // One more than a face holds is enough to show that some are left out.
      if (onCube.size() <= NUMBERS_PER_FACE) {
        onCube.add(number);
      }
    }
  }

  static Picture.Drawing of(Puzzle puzzle, List<Replay.Landing> hops) {
    return new PyramidDrawing(puzzle, hops).draw();
  }

  private Picture.Drawing draw() {
    int rows = puzzle.colours().height();
    int halfWidth = (rows + 1) * HALF_WIDTH;
    int top = hasDiscOn(-1) ? HEADROOM : HALF_TOP;
    Shape all = Shape.group(halfWidth, top);
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col <= row; col++) {
        all.add(cube(new Cube(row, col)));
      }
    }
    if (!puzzle.discs().isEmpty()) {
      all.add(at(puzzle.discsLandOn()).add(top("none").outlined(DISC_RIM, 4)));
    }
    if (puzzle.end() != null) {
      all.add(at(puzzle.end()).add(flag()));
    }
    puzzle.discs().forEach(disc -> all.add(disc(disc)));
    arrows.forEach(arrow -> all.add(arrow(arrow)));
    puzzle.avoid().stream()
        .collect(Collectors.groupingBy(Hazard::cube, LinkedHashMap::new, Collectors.toList()))
        .forEach((cube, enemies) -> all.add(at(cube).add(tag(enemies))));
    for (int i = 0; i < puzzle.enemies().size(); i++) {
      all.add(enemy(i));
    }
    return new Picture.Drawing(
        all, 2 * halfWidth, top + rows * ROW + (hasDiscOn(rows) ? HALF_TOP : 8));
  }

  private boolean hasDiscOn(int row) {
    return puzzle.discs().stream().anyMatch(disc -> disc.at().row() == row);
  }

  private Shape cube(Cube cube) {
    Shape shape = at(cube);
    if (!puzzle.colours().has(cube)) {
      return shape.add(top("none").outlined("#a9a4cf", 1).with("stroke-dasharray", "4 4"));
    }
    int colour = puzzle.colours().colour(cube);
    shape.with("class", "cube").add(side(-1, "#5646cf")).add(side(1, "#372b98"));
    shape.add(top(TOPS.get(colour)));
    for (int pip = 0; pip < colour; pip++) {
      shape.add(Shape.ellipse(9 * pip - 4 * (colour - 1), -19, 3, 2, Picture.INK));
    }
    char target = puzzle.target().mark(cube);
    if (target == Pyramid.ANY || puzzle.target().colour(cube) != puzzle.rule().highestColour()) {
      shape.add(Shape.label(8, ROW - 11, 12, String.valueOf(target)).with("fill", "#fff"));
    }
    return numbered(shape, numbers.getOrDefault(cube, List.of()));
  }

  private static Shape numbered(Shape cube, List<String> all) {
    List<String> shown = new ArrayList<>(all);
    if (all.size() > NUMBERS_PER_FACE) {
      shown.subList(NUMBERS_PER_FACE - 1, all.size()).clear();
      shown.add("…");
    }
    if (shown.size() > 2) {
      cube.add(Shape.label(0, -1, 11, String.join(", ", shown.subList(0, 2))));
      cube.add(Shape.label(0, 11, 11, String.join(", ", shown.subList(2, shown.size()))));
    } else if (!shown.isEmpty()) {
      cube.add(Shape.label(0, 5, shown.size() == 1 ? 16 : 13, String.join(", ", shown)));
    }
    return cube;
  }

  private Shape disc(Disc disc) {
    return at(disc.at())
        .with("class", "disc")
        .add(Shape.ellipse(0, 10, 25, 13, DISC_RIM))
        .add(Shape.ellipse(0, 6, 25, 13, "#8fe4fa"))
        .add(Shape.label(0, 11, 13, rides.getOrDefault(disc, "")));
  }

  /** Each arrow keeps to its own right, so an edge that is hopped both ways shows two. */
  private static Shape arrow(Arrow arrow) {
    Cube to = arrow.hop().from(arrow.from());
    int dx = x(to) - x(arrow.from());
    int dy = y(to) - y(arrow.from());
    int degrees = degrees(dx, dy);
    if (arrow.disc()) {
      return at(arrow.from()).add(Shape.arrow(dx / 2, dy / 2, 14, degrees, Picture.INK));
    }
    Shape shape = Shape.arrow(dx / 2 - dy / 13, dy / 2 + dx / 13, 22, degrees, "#fff");
    return at(arrow.from()).add(shape.with("class", "hop"));
  }

  /**
   * The red tag that lists the hops on which {@code avoid} forbids a cube. It numbers them from 1,
   * as the landings are, and has room for two.
   */
  private static Shape tag(List<Hazard> enemies) {
    String hops =
        enemies.stream()
            .limit(2)
            .map(enemy -> Integer.toString(enemy.hop() + 1))
            .collect(Collectors.joining(",", "", enemies.size() > 2 ? "…" : ""));
    return Shape.group(-HALF_WIDTH / 2, SIDE - 4)
        .with("class", "enemy")
        .add(Shape.box(-21, -10, 42, 17, 8, "#d6204b"))
        .add(Shape.label(0, 3, 10, hops).with("fill", "#fff"));
  }

  /**
   * Draws the places of an enemy's path that are on the board, joined in order, with the enemy's
   * number on the first.
   */
  private Shape enemy(int number) {
    Enemy enemy = puzzle.enemies().get(number);
    List<Cube> path = enemy.path().stream().filter(puzzle.colours()::has).toList();
    // Enemies stand side by side on a cube's two sides, so that paths which meet stay apart.
    int across = List.of(11, -11, 32, -32).get(number % 4);
    Shape shape = Shape.group(across, SIDE + 2 - Math.abs(across) / 2 + 16 * (number / 4));
    String colour =
        switch (enemy.then()) {
          case LEAVE -> "#d6204b";
          case REPEAT -> "#c2570a";
          case CHASE -> "#a21cc4";
        };
    wanderArrows(enemy, colour).forEach(shape::add);
    if (path.isEmpty()) {
      return shape;
    }
    String line =
        path.stream()
            .map(cube -> x(cube) + " " + y(cube))
            .collect(Collectors.joining("L", "M", ""));
    return shape
        .with("class", "mover")
        .add(Shape.path(line, "none").outlined(colour, 3).with("stroke-dasharray", "6 4"))
        .add(
            at(path.get(0))
                .add(Shape.ellipse(0, 0, 9, 9, colour).outlined("#fff", 2))
                .add(Shape.label(0, 4, 11, Integer.toString(number)).with("fill", "#fff")));
  }

  /** An arrow from the last place of an enemy's path towards each cube that it may wander to. */
  private List<Shape> wanderArrows(Enemy enemy, String colour) {
    Cube last = enemy.path().get(enemy.path().size() - 1);
    List<Shape> choices = new ArrayList<>();
    for (Drift drift : new LinkedHashSet<>(enemy.wander())) {
      Cube to = drift.from(last);
      if (puzzle.colours().has(to)) {
        int dx = x(to) - x(last);
        int dy = y(to) - y(last);
        Shape arrow = Shape.arrow(dx / 3, dy / 3, 24, degrees(dx, dy), colour);
        choices.add(at(last).add(arrow.with("class", "wander")));
      }
    }
    return choices;
  }

  private static int degrees(int dx, int dy) {
    return (int) Math.toDegrees(Math.atan2(dy, dx));
  }

  private static Shape flag() {
    return Shape.path("M33 1v-32l18 7l-18 7", "#ff5470").outlined(Picture.INK, 2);
  }

  private static Shape top(String fill) {
    return Shape.path(
        "M0 " + -HALF_TOP + "L" + HALF_WIDTH + " 0L0 " + HALF_TOP + "L" + -HALF_WIDTH + " 0Z",
        fill);
  }

  private static Shape side(int sign, String fill) {
    int x = sign * HALF_WIDTH;
    return Shape.path("M" + x + " 0L0 " + HALF_TOP + "V" + ROW + "L" + x + " " + SIDE + "Z", fill);
  }

  private static Shape at(Cube cube) {
    return Shape.group(x(cube), y(cube));
  }

  private static int x(Cube cube) {
    return cube.screenColumn() * HALF_WIDTH;
  }

  private static int y(Cube cube) {
    return cube.row() * ROW;
  }
}
