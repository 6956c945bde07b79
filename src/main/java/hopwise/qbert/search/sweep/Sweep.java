package hopwise.qbert.search.sweep;

import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.lagrangian.Lagrangian;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.run.Turns;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code SWEEP} engine. The {@link ExactSweep} goes first, and settles a small pyramid at once.
 * On a larger one it then takes turns with a {@link WindowSearch}, which shortens the best route,
 * and the {@link Lagrangian} search, which finds both bounds and routes.
 */
public final class Sweep implements Engine {
  /** The exact sweep's head start, which is enough for nearly any pyramid of 11 rows. */
  private static final long HEAD_START = 16_000;

  /** Rounds double, and the head start counts as the one before the first. */
  private static final long FIRST_ROUND = 2 * HEAD_START;

  private final Graph graph;
  private final Greedy greedy;
  private final Search search;
  private final Crew crew;
  private final ExactSweep exact;
  private @Nullable Turns turns;

  public Sweep(Graph graph, Greedy greedy, Search search, Crew crew) {
    this.graph = graph;
    this.greedy = greedy;
    this.search = search;
    this.crew = crew;
    exact = new ExactSweep(graph, search);
  }

  @Override
  public void advance(long work) {
    if (turns == null) {
      exact.advance(HEAD_START);
      if (search.settled()) {
        return;
      }
      turns = allThree();
    }
    turns.advance(work);
  }

  @Override
  public @Nullable Limit spent() {
    return turns == null ? null : turns.spent();
  }

  @Override
  public void close() {
    exact.close();
    if (turns != null) {
      turns.close();
    }
  }

  private Turns allThree() {
    greedy.moreTours();
    Turns all = new Turns(search, FIRST_ROUND);
    Optional<WindowSearch> windows =
        greedy.sketch().map(walk -> new WindowSearch(graph, walk, search));
    if (windows.isPresent()) {
      windows.get().shorten(HEAD_START);
      all.add(windows.get(), 1);
    }
    Engine bands = Lagrangian.engine(graph, search, crew, FIRST_ROUND);
    exact.tryAgainAfter(bands);
    return all.add(exact, 1).add(bands, 1);
  }
}
