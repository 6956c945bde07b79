package hopwise.qbert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes puzzles briefly: pyramids as rows between spaces, discs as {@code "L3"} or {@code "2,1"}.
 */
public final class PuzzleText {
  private final Rule rule;
  private final Pyramid colours;
  private Pyramid target;
  private Cube start = Cube.APEX;
  private Cube end;
  private List<Disc> discs = List.of();
  private Cube discsLandOn = Cube.APEX;
  private boolean mayWait;
  private final List<Hazard> avoid = new ArrayList<>();

  private final List<Enemy> enemies = new ArrayList<>();

  private PuzzleText(Rule rule, Pyramid colours) {
    this.rule = rule;
    this.colours = colours;
    target = Pyramid.filled(colours.height(), rule.highestColour());
  }

  public static PuzzleText of(Rule rule, String colours) {
    return new PuzzleText(rule, pyramid(colours));
  }

  public static PuzzleText fresh(Rule rule, int rows) {
    return new PuzzleText(rule, Pyramid.filled(rows, 0));
  }

  public PuzzleText target(String rows) {
    target = pyramid(rows);
    return this;
  }

  public PuzzleText start(int row, int col) {
    start = new Cube(row, col);
    return this;
  }

  public PuzzleText end(int row, int col) {
    end = new Cube(row, col);
    return this;
  }

  public PuzzleText discs(String... names) {
    discs = Arrays.stream(names).map(PuzzleText::disc).toList();
    return this;
  }

  public PuzzleText discsLandOn(int row, int col) {
    discsLandOn = new Cube(row, col);
    return this;
  }

  public PuzzleText avoid(int hop, int row, int col) {
    avoid.add(new Hazard(hop, new Cube(row, col)));
    return this;
  }

  /** Adds an enemy whose path is places between spaces, such as {@code "1,0 2,1"}. */
  public PuzzleText enemy(String path, Enemy.Then then, Integer... pace) {
    List<Cube> places = Arrays.stream(path.split(" ", -1)).map(name -> disc(name).at()).toList();
    enemies.add(new Enemy(places, then, List.of(pace)));
    return this;
  }

  /** Gives the enemy that was added last these random moves. */
  public PuzzleText wandering(Drift... drifts) {
    Enemy last = enemies.remove(enemies.size() - 1);
    enemies.add(new Enemy(last.path(), last.then(), last.pace(), null, List.of(drifts)));
    return this;
  }

  public PuzzleText mayWait() {
    mayWait = true;
    return this;
  }

  public Puzzle build() {
    return new Puzzle(
        rule, colours, target, start, end, discs, discsLandOn, avoid, enemies, mayWait);
  }

  private static Pyramid pyramid(String rows) {
    return new Pyramid(List.of(rows.split(" ", -1)));
  }

  private static Disc disc(String name) {
    if (name.contains(",")) {
      String[] place = name.split(",", -1);
      return new Disc(new Cube(Integer.parseInt(place[0]), Integer.parseInt(place[1])));
    }
    Disc.Side side = name.startsWith("L") ? Disc.Side.LEFT : Disc.Side.RIGHT;
    return Disc.beside(side, Integer.parseInt(name.substring(1)));
  }
}
