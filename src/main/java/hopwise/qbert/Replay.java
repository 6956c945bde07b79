package hopwise.qbert;

import hopwise.qbert.Enemies.Fate;
import hopwise.qbert.Enemies.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A route played hop by hop under the game's own rules. It uses nothing of the engines, which is
 * what makes it a check on them.
 *
 * @param landings one for each hop up to the first illegal one
 * @param rest the puzzle that is left after those landings, whose enemies go on from there
 * @param fault what makes hop number {@code landings.size()} illegal, or null if every hop is legal
 */
public record Replay(List<Landing> landings, Puzzle rest, @Nullable Fault fault) {
  /**
   * One hop made: where it led, that cube's new colour, whether a disc carried Q*bert, and the
   * enemies after their move.
   */
  public record Landing(Hop hop, Cube to, int colour, boolean disc, Enemies enemies) {}

  /**
   * An illegal hop, and what it does.
   *
   * @param caughtBy the number of the moving enemy that ends it, if one does
   */
  public record Fault(Hop hop, Cube from, String outcome, @Nullable Integer caughtBy) {
    /** A sentence that calls the hop by this number. */
    public String words(int number) {
      return "hop %d (%s from %s) %s".formatted(number, hop, from, outcome);
    }
  }

  public static Replay of(Puzzle puzzle, Route route) {
    char[][] colours =
        puzzle.colours().rows().stream().map(String::toCharArray).toArray(char[][]::new);
    List<Disc> discs = new ArrayList<>(puzzle.discs());
    List<Landing> landings = new ArrayList<>();
    Enemies enemies = Enemies.of(puzzle);
    int unfinished = puzzle.unfinished();
    Cube at = puzzle.start();
    Fault fault = null;
    for (Hop hop : route.hops()) {
      Disc disc = new Disc(hop.from(at));
      boolean rides = discs.contains(disc);
      Cube to = rides ? puzzle.discsLandOn() : disc.at();
      if (!puzzle.colours().has(to)) {
        fault = new Fault(hop, at, fall(puzzle, to), null);
        break;
      }
      int before = colours[to.row()][to.col()] - '0';
      int colour = puzzle.rule().next(before);
      unfinished += (puzzle.wants(to, before) ? 1 : 0) - (puzzle.wants(to, colour) ? 1 : 0);
      Turn turn = enemies.after(at, to, rides, unfinished == 0 && puzzle.mayEndOn(to));
      if (turn.fate() != Fate.SAFE) {
        fault = new Fault(hop, at, capture(turn, to), turn.by());
        break;
      }
      discs.remove(disc);
      colours[to.row()][to.col()] = (char) ('0' + colour);
      enemies = turn.enemies();
      landings.add(new Landing(hop, to, colour, rides, enemies));
      at = to;
    }
    Puzzle rest =
        new Puzzle(
            puzzle.rule(),
            new Pyramid(Arrays.stream(colours).map(String::new).toList()),
            puzzle.target(),
            at,
            puzzle.end(),
            discs,
            puzzle.discsLandOn(),
            enemies.hazards(),
            enemies.moving());
    return new Replay(List.copyOf(landings), rest, fault);
  }

  public boolean legal() {
    return fault == null;
  }

  public boolean solved() {
    return legal() && rest.solved();
  }

  /** Why the first illegal hop is so, counting hops from 0; null if every hop is legal. */
  public @Nullable String failure() {
    return fault == null ? null : fault.words(landings.size());
  }

  private static String fall(Puzzle puzzle, Cube to) {
    String fall = puzzle.colours().spans(to) ? "lands on a missing cube" : "falls off the pyramid";
    return puzzle.discs().contains(new Disc(to)) ? fall + ": that disc has been used" : fall;
  }

  private static String capture(Turn turn, Cube to) {
    String enemy = turn.by() == null ? "an enemy" : "enemy " + turn.by();
    return (turn.fate() == Fate.MEETS ? "meets " : "is caught by ") + enemy + " on " + to;
  }
}
