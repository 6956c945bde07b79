package hopwise.qbert.search.run;

/** How much a search established. */
public enum PlanStatus {
  /** A route, proved shortest. */
  OPTIMAL,
  /** A valid route, not proved shortest. */
  FEASIBLE,
  /** Proved impossible. */
  NO_ROUTE,
  /** Neither a route nor a proof. */
  UNKNOWN
}
