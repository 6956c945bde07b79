package hopwise.qbert;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A route played hop by hop under the game's own rules. It uses nothing of the engines, which is
 * what makes it a check on them.
 *
 * @param landings one for each hop up to the first illegal one. Only the last is kept, so that a
 *     long route takes no memory; going through the list plays the others again
 * @param rest the puzzle that is left after those landings, whose enemies go on from there
 * @param fault what makes hop number {@code landings.size()} illegal, or null if every hop is legal
 */
public record Replay(List<Landing> landings, Puzzle rest, @Nullable Fault fault) {
  /** The result of playing one hop: a {@link Landing} or a {@link Fault}. */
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
    /** Says what went wrong, and calls the hop "hop {@code number}". */
    public String words(int number) {
      String move = hop == Hop.WAIT ? "WAIT on " : hop + " from ";
      return "hop %d (%s) %s".formatted(number, move + from, outcome);
    }
  }

  /** Plays a route in a puzzle in which nothing wanders. */
  public static Replay of(Puzzle puzzle, Route route) {
    return of(puzzle, route, () -> Dice.NONE);
  }

  /** Plays a route, and makes the wandering enemies' choices from the seed. */
  public static Replay of(Puzzle puzzle, Route route, long seed) {
    return of(puzzle, route, () -> Dice.seeded(seed));
  }

  private static Replay of(Puzzle puzzle, Route route, Supplier<Dice> newDice) {
    Enemies enemies = Enemies.of(puzzle);
    Supplier<Game> newGame = () -> new Game(puzzle, newDice.get(), enemies);
    Game game = newGame.get();
    Landing last = null;
    int made = 0;
    for (Hop hop : route.hops()) {
      Outcome outcome = game.play(hop);
      if (outcome instanceof Fault fault) {
        return new Replay(new Landings(newGame, route, made, last), game.rest(), fault);
      }
      last = (Landing) outcome;
      made++;
    }
    return new Replay(new Landings(newGame, route, made, last), game.rest(), null);
  }

  public boolean legal() {
    return fault == null;
  }

  public boolean solved() {
    return legal() && rest.solved();
  }

  /** Says which hop is illegal, counting from 0, and why. It is null if every hop is legal. */
  public @Nullable String failure() {
    return fault == null ? null : fault.words(landings.size());
  }

  private static final class Landings extends AbstractList<Landing> {
    private final Supplier<Game> newGame;
    private final Route route;
    private final int size;
    private final @Nullable Landing last;

    Landings(Supplier<Game> newGame, Route route, int size, @Nullable Landing last) {
      this.newGame = newGame;
      this.route = route;
      this.size = size;
      this.last = last;
    }

    @Override
    public Iterator<Landing> iterator() {
      if (size <= 1) {
        return Stream.ofNullable(last).iterator();
      }
      Game game = newGame.get();
      return route.hops().stream().limit(size).map(hop -> (Landing) game.play(hop)).iterator();
    }

    @Override
    public Landing get(int index) {
      return stream().skip(Objects.checkIndex(index, size)).findFirst().orElseThrow();
    }

    @Override
    public int size() {
      return size;
    }
  }
}
