package hopwise.qbert.search.sweep;

import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sweeps the whole pyramid, raising the bound until a route of that length turns up. */
final class ExactSweep implements AutoCloseable {
  private record Searches(CountSearch counts, FlowSearch flows) {}

  private final Graph graph;
  private final Search search;
  private final Allowance allowance;
  private final List<Step> steps;
  private final long tableWork;
  private @Nullable Searches searches;
  private boolean possible;

  ExactSweep(Graph graph, Search search) {
    this.graph = graph;
    this.search = search;
    allowance = search.allowance();
    steps = Schedule.cheapest(Window.whole(graph));
    tableWork = CostTable.lookups(steps);
    reconsider();
  }

  /**
   * Forgets an earlier lack of memory, because another part of the search has let go of its own.
   */
  void reconsider() {
    long tableBytes = steps.stream().mapToLong(Step::states).sum();
    possible = steps.stream().allMatch(step -> allowance.couldHold(tableBytes, step.states()));
  }

  /** False once it is known that the sweep does not fit in memory. */
  boolean possible() {
    return possible;
  }

  /** Whether only the heap can be too small for the table, and not the largest array. */
  boolean fitsSomeHeap() {
    return steps.stream().allMatch(step -> step.states() <= Allowance.LARGEST_PIECE);
  }

  /** Goes on for so many expansions, if the table is built or takes no more than these lookups. */
  void advance(long lookups, long expansions) {
    if (!possible || search.settled() || (searches == null && tableWork > lookups)) {
      return;
    }
    try {
      if (searches == null) {
        CountSearch counts = new CountSearch(graph, steps, null, search, allowance);
        searches = new Searches(counts, new FlowSearch(counts, allowance));
      }
      searches.counts().grant(expansions);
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
