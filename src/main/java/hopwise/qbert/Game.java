package hopwise.qbert;

import hopwise.qbert.Enemies.Fate;
import hopwise.qbert.Enemies.Turn;
import hopwise.qbert.Replay.Fault;
import hopwise.qbert.Replay.Landing;
import hopwise.qbert.Replay.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game under way, which holds only its present position. */
public final class Game {
  private final Puzzle puzzle;
  private final Dice dice;
  private final char[][] colours;
  private final List<Disc> discs;
  private Enemies enemies;
  private int unfinished;
  private Cube at;

  /** A game in which nothing wanders. */
  public Game(Puzzle puzzle) {
    this(puzzle, Dice.NONE);
  }

  /** A game in which the dice choose the moves of wandering enemies. */
  public Game(Puzzle puzzle, Dice dice) {
    this(puzzle, dice, Enemies.of(puzzle));
  }

  /** Games that begin with the same {@code enemies} share the tables by which those chase. */
  Game(Puzzle puzzle, Dice dice, Enemies enemies) {
    this.puzzle = puzzle;
    this.dice = dice;
    colours = puzzle.colours().rows().stream().map(String::toCharArray).toArray(char[][]::new);
    discs = new ArrayList<>(puzzle.discs());
    this.enemies = enemies;
    unfinished = puzzle.unfinished();
    at = puzzle.start();
  }

  /** Plays one turn. An illegal hop changes nothing. */
  public Outcome play(Hop hop) {
    if (hop == Hop.WAIT && !puzzle.mayWait()) {
      return new Fault(hop, at, "is not allowed: the position has no mayWait", null);
    }
    Disc disc = new Disc(hop.from(at));
    boolean rides = discs.contains(disc);
    Cube to = rides ? puzzle.discsLandOn() : disc.at();
    if (!puzzle.colours().has(to)) {
      return new Fault(hop, at, fall(to), null);
    }
    int before = colours[to.row()][to.col()] - '0';
    int colour = hop == Hop.WAIT ? before : puzzle.rule().next(before);
    int left = unfinished + (puzzle.wants(to, before) ? 1 : 0) - (puzzle.wants(to, colour) ? 1 : 0);
    Turn turn = enemies.after(at, to, rides, left == 0 && puzzle.mayEndOn(to), dice);
    if (turn.fate() != Fate.SAFE) {
      return new Fault(hop, at, capture(turn, to), turn.by());
    }
    discs.remove(disc);
    colours[to.row()][to.col()] = (char) ('0' + colour);
    enemies = turn.enemies();
    unfinished = left;
    at = to;
    return new Landing(hop, to, colour, rides, enemies);
  }

  /** Whether every cube has its target colour and Q*bert stands where the route must end. */
  public boolean isFinished() {
    return unfinished == 0 && puzzle.mayEndOn(at);
  }

  /** The puzzle that is left, whose enemies go on from here. */
  Puzzle rest() {
    return new Puzzle(
        puzzle.rule(),
        new Pyramid(Arrays.stream(colours).map(String::new).toList()),
        puzzle.target(),
        at,
        puzzle.end(),
        discs,
        puzzle.discsLandOn(),
        enemies.hazards(),
        enemies.moving(),
        puzzle.mayWait());
  }

  private String fall(Cube to) {
    String fall = puzzle.colours().spans(to) ? "lands on a missing cube" : "falls off the pyramid";
    return puzzle.discs().contains(new Disc(to)) ? fall + ": that disc has been used" : fall;
  }

  private static String capture(Turn turn, Cube to) {
    String enemy = turn.by() == null ? "an enemy" : "enemy " + turn.by();
    return (turn.fate() == Fate.MEETS ? "meets " : "is caught by ") + enemy + " on " + to;
  }
}
