package hopwise.qbert.jobs;

import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;

/** How a worker gets a job's plan. The service above the jobs provides it. */
@FunctionalInterface
public interface JobSearch {
  /** Searches on the calling thread, starting from the route and bound that are {@code known}. */
  Plan resume(Query query, Plan known, Budget budget, Progress progress);
}
