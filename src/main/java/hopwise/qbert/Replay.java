package hopwise.qbert;

import java.util.ArrayList;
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
  /** What a hop comes to. */
  public sealed interface Outcome {}

  /**
   * One hop made: where it led, that cube's new colour, whether a disc carried Q*bert, and the
   * enemies after their move.
   */
  public record Landing(Hop hop, Cube to, int colour, boolean disc, Enemies enemies)
      implements Outcome {}

  /**
   * An illegal hop, and what it does.
   *
   * @param caughtBy the number of the moving enemy that ends it, if one does
   */
  public record Fault(Hop hop, Cube from, String outcome, @Nullable Integer caughtBy)
      implements Outcome {
    /** A sentence that calls the hop by this number. */
    public String words(int number) {
      return "hop %d (%s from %s) %s".formatted(number, hop, from, outcome);
    }
  }

  public static Replay of(Puzzle puzzle, Route route) {
    Game game = new Game(puzzle);
    List<Landing> landings = new ArrayList<>();
    for (Hop hop : route.hops()) {
      Outcome outcome = game.play(hop);
      if (outcome instanceof Fault fault) {
        return new Replay(List.copyOf(landings), game.rest(), fault);
      }
      landings.add((Landing) outcome);
    }
    return new Replay(List.copyOf(landings), game.rest(), null);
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
}
