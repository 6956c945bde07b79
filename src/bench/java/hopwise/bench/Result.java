package hopwise.bench;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Plan;

/** The optimum lies from {@code bound} to {@code length}; either may be {@link Graph#NEVER}. */
record Result(int bound, int length, double millis) {
  static Result of(Plan plan) {
    double millis = plan.stats().time().toNanos() / 1e6;
    return new Result(plan.lowerBound(), plan.length(), millis);
  }

  boolean proved() {
    return bound >= length;
  }

  /** By how many per cent the route lies above the bound. */
  double gap() {
    return proved() ? 0 : 100.0 * (length - bound) / bound;
  }

  void requireAgreement(String puzzle, Result other) {
    Report.require(
        bound <= other.length && other.bound <= length,
        "%s: %s contradicts %s".formatted(puzzle, this, other));
  }

  String inWords() {
    String hops = length == Graph.NEVER ? "?" : Integer.toString(length);
    String answer = bound == Graph.NEVER ? "no route" : proved() ? hops : bound + " to " + hops;
    return answer + " in " + Report.time(millis);
  }
}
