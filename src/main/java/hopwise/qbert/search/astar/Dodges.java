package hopwise.qbert.search.astar;

import hopwise.qbert.Enemies;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.enemies.Survival;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine that finds routes past enemies that soon leave. A <em>dodge</em> is an opening that
 * stays alive until they have gone, so any {@link Finish} of it is a route. It keeps to a route
 * that is good without enemies for as long as it can, and after that prefers needed landings.
 */
final class Dodges implements Engine {
  private final Space space;
  private final Supplier<Optional<Route>> model;
  private final Survival survival;
  private final int stay;
  private final Search search;
  private final Crew crew;
  private @Nullable Route lastOpening;
  private @Nullable Finish finish;

  /** {@code model} gives the route to keep to, and may give a better one in each turn. */
  Dodges(Space space, Supplier<Optional<Route>> model, Search search, Crew crew) {
    this.space = space;
    this.model = model;
    this.search = search;
    this.crew = crew;
    survival = new Survival(space.situations(), search::check);
    stay = Enemies.stay(space.puzzle());
  }

  /** Offers a dodge with a greedy finish. That nearly always ends before it checks the budget. */
  void start() {
    Optional<Route> opening = dodge(model.get().orElse(Route.of()));
    if (opening.isPresent() && !opening.get().equals(lastOpening)) {
      close();
      lastOpening = opening.get();
      finish = new Finish(space, lastOpening, 0, search, crew);
    }
  }

  /**
   * It goes on with one dodge until its finish is settled, and only then takes up a newer model.
   */
  @Override
  public void advance(long work) {
    if (finish == null || finish.spent() != null) {
      start();
    }
    if (finish != null) {
      finish.advance(work);
    }
  }

  @Override
  public @Nullable Limit spent() {
    return finish == null ? Limit.ENGINE : finish.spent();
  }

  @Override
  public void close() {
    if (finish != null) {
      finish.close();
    }
  }

  private Optional<Route> dodge(Route route) {
    List<Hop> hops = new ArrayList<>();
    long[] bits = space.packing().initial();
    int situation = Situations.START;
    boolean onRoute = true;
    while (!space.situations().isSafe(situation) && !space.isFinished(bits, situation)) {
      onRoute &= hops.size() < route.length();
      int wish = onRoute ? MoveGraph.move(route.hops().get(hops.size())) : Graph.NOWHERE;
      int move = bestMove(bits, situation, wish, stay - hops.size() - 1);
      if (move == Graph.NOWHERE) {
        return Optional.empty();
      }
      onRoute &= move == wish;
      hops.add(MoveGraph.hop(move));
      situation = space.after(bits, situation, move, bits);
    }
    return Optional.of(new Route(hops));
  }

  /** A move after which he can live for {@code turnsLeft} more turns, or until he might finish. */
  private int bestMove(long[] bits, int situation, int wish, int turnsLeft) {
    long[] next = bits.clone();
    int best = Graph.NOWHERE;
    int least = Graph.NEVER;
    for (int move = 0; move < space.moves(); move++) {
      int after = space.after(bits, situation, move, next);
      int needed = space.packing().needed(next);
      int enough = Math.max(0, Math.min(turnsLeft, needed - 1));
      int rank = move == wish ? -1 : needed;
      if (after != Graph.NOWHERE && rank < least && survival.turns(after, enough) == enough) {
        best = move;
        least = rank;
      }
    }
    return best;
  }
}
