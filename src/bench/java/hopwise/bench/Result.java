package hopwise.bench;

import static org.springframework.util.Assert.state;

import hopwise.qbert.search.model.Graph;
import tools.jackson.databind.JsonNode;

/**
 * A solver's answer. The optimum lies from {@code bound} to {@code length}, and either may be
 * {@link Graph#NEVER}.
 *
 * @param millis how long its caller waited
 * @param searchMillis how much of that was the search
 */
record Result(int bound, int length, double millis, double searchMillis) {
  /** The result of a solver that runs in this process. */
  Result(int bound, int length, double millis) {
    this(bound, length, millis, millis);
  }

  static Result of(Client.Answer answer) {
    JsonNode plan = answer.json();
    return new Result(
        hops(plan.path("lowerBound")),
        hops(plan.path("length")),
        answer.millis(),
        plan.at("/stats/millis").asDouble());
  }

  /** Reads a length or a bound, which is null where there is no route. */
  static int hops(JsonNode field) {
    return field.isNull() ? Graph.NEVER : field.intValue();
  }

  boolean proved() {
    return bound >= length;
  }

  boolean hasRoute() {
    return length < Graph.NEVER;
  }

  boolean impossible() {
    return proved() && !hasRoute();
  }

  boolean unknown() {
    return !proved() && !hasRoute();
  }

  /** By how many per cent the route lies above the bound; 0 without a route. */
  double gap() {
    return proved() || !hasRoute() ? 0 : 100.0 * (length - bound) / bound;
  }

  void requireAgreement(Object puzzle, Result other) {
    state(
        bound <= other.length && other.bound <= length,
        () -> "%s: %s contradicts %s".formatted(puzzle, this, other));
  }
}
