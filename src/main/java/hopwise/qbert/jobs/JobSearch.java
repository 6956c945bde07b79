package hopwise.qbert.jobs;

import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A search for a plan, under way on a thread of its own. The package {@code service} makes them.
 */
public interface JobSearch {
  /** Starts searches for jobs. */
  @FunctionalInterface
  interface Starter {
    /** Searches for the query's time limit, from the route and bound that are {@code known}. */
    JobSearch start(Query query, Plan known);
  }

  /** The plan that the search ends with. */
  CompletableFuture<Plan> result();

  /** The best route and bound so far, or null before the search has reported any. */
  @Nullable Plan best();

  /** Ends the search within milliseconds. It still gives a {@link #result}. */
  void stop(Limit cause);

  /**
   * Says that a job worker is in charge of this search now, and no longer the request that began
   * it.
   */
  void adopt();
}
