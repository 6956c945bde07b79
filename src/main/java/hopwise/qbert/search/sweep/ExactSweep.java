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

/** Sweeps the whole pyramid, raising the bound until a route of that length turns up. */
final class ExactSweep implements Engine {
  private static final long LOOKUPS_PER_UNIT = 600;
  private static final long EXPANSIONS_PER_UNIT = 3;

  /** It seldom wins once it has needed a longer turn than this, so then it takes only an eighth. */
  private static final long LAST_FULL_TURN = 64_000;

  private record Searches(CountSearch counts, FlowSearch flows) {}

  private final Graph graph;
  private final Search search;
  private final Allowance allowance;
  private final List<Step> steps;
  private final long tableWork;
  private @Nullable Searches searches;
  private boolean possible;
  private @Nullable Engine rival;

  ExactSweep(Graph graph, Search search) {
    this.graph = graph;
    this.search = search;
    allowance = search.allowance();
    steps = Schedule.cheapest(Window.whole(graph));
    tableWork = CostTable.lookups(steps);
    reconsider();
  }

  /** Once {@code rival} is spent and has let go of its memory, an earlier lack is forgotten. */
  void tryAgainAfter(Engine rival) {
    this.rival = rival;
  }

  @Override
  public @Nullable Limit spent() {
    if (possible || rival != null) {
      return null;
    }
    boolean fitsSomeHeap = steps.stream().allMatch(it -> it.states() <= Allowance.LARGEST_PIECE);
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
        CountSearch counts = new CountSearch(graph, steps, null, search, allowance);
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
    long tableBytes = steps.stream().mapToLong(Step::states).sum();
    possible = steps.stream().allMatch(step -> allowance.couldHold(tableBytes, step.states()));
  }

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
