package hopwise.qbert.search.sweep;

import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps the whole pyramid. It asks for counts whose length is the search's lower bound, and raises
 * that bound each time that there are none. So the first route that it finds is a shortest one. Its
 * table is exponential in the frontier, and on a wide board may not fit in memory.
 */
final class ExactSweep implements Engine {
  /** The table lookups that take as long as one unit of an {@link Engine}'s work. */
  private static final long LOOKUPS_PER_UNIT = 600;

  /** The expansions of {@link CountSearch} that take as long as one unit. */
  private static final long EXPANSIONS_PER_UNIT = 3;

  /**
   * A sweep that needs longer turns than this is seldom the engine that settles the search. So of a
   * longer turn it uses only this much, or an eighth if that is more.
   */
  private static final long LAST_FULL_TURN = 64_000;

  private record Searches(CountSearch counts, FlowSearch flows) {}

  private final Graph graph;
  private final Search search;
  private final Allowance allowance;
  private final List<Stage> stages;
  private final long tableWork;
  private @Nullable Searches searches;

  /** False once it is known that the table or the search does not fit in memory. */
  private boolean possible;

  private @Nullable Engine rival;

  ExactSweep(Graph graph, Search search) {
    this.graph = graph;
    this.search = search;
    allowance = search.allowance();
    stages = Schedule.cheapest(Window.whole(graph));
    tableWork = CostTable.lookups(stages);
    reconsider();
  }

  /**
   * If this sweep lacks memory, it tries once more when {@code rival} is spent and has given its
   * memory back.
   */
  void tryAgainAfter(Engine rival) {
    this.rival = rival;
  }

  @Override
  public @Nullable Limit spent() {
    if (possible || rival != null) {
      return null;
    }
    boolean fitsSomeHeap = stages.stream().allMatch(it -> it.states() <= Allowance.LARGEST_PIECE);
    return fitsSomeHeap ? Limit.MEMORY : Limit.ENGINE;
  }

  /** It does nothing until a turn is long enough to build its table. */
  @Override
  public void advance(long work) {
    if (rival != null && rival.spent() != null) {
      rival = null;
      reconsider();
    }
    long turn = Math.max(Math.min(work, LAST_FULL_TURN), work / 8);
    long lookups = turn * LOOKUPS_PER_UNIT;
    if (!possible || search.settled() || (searches == null && tableWork > lookups)) {
      return;
    }
    try {
      if (searches == null) {
        CountSearch counts = new CountSearch(graph, stages, null, search, allowance);
        searches = new Searches(counts, new FlowSearch(counts, allowance));
      }
      searches.counts().grant(turn * EXPANSIONS_PER_UNIT);
      while (!search.settled()) {
        round(searches, search.lowerBound());
      }
    } catch (CountSearch.Paused paused) {
      search.check();
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      possible = false;
      close();
    }
  }

  @Override
  public void close() {
    searches = null;
    allowance.close();
  }

  private void reconsider() {
    long tableBytes = stages.stream().mapToLong(Stage::states).sum();
    possible = stages.stream().allMatch(stage -> allowance.couldHold(tableBytes, stage.states()));
  }

  /** Offers a route of {@code hops} hops, or else raises the bound above that. */
  private void round(Searches searches, int hops) {
    int bound = searches.counts().within(hops);
    if (bound <= hops) {
      Optional<Route> route = searches.counts().found().route();
      if (route.isPresent()) {
        search.offer(route.get());
        return;
      }
      bound = searches.flows().within(hops);
      if (bound <= hops) {
        search.offer(searches.flows().found().route().orElseThrow());
      }
    }
    search.raise(bound);
  }
}
