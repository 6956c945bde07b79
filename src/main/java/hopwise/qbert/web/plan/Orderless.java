package hopwise.qbert.web.plan;

import hopwise.input.InvalidInputException;
import hopwise.qbert.Puzzle;

/**
 * Refuses enemies for models and certificates. Those count a route's hops without their order, and
 * the order decides whether Q*bert meets an enemy.
 */
final class Orderless {
  private Orderless() {}

  static void require(Puzzle puzzle, String what) {
    if (!puzzle.avoid().isEmpty()) {
      throw refusal("avoid", what);
    } else if (!puzzle.enemies().isEmpty()) {
      throw refusal("enemies", what);
    }
  }

  private static InvalidInputException refusal(String field, String what) {
    return new InvalidInputException(
        "/" + field,
        "%s counts hops without their order, so it cannot avoid enemies; leave %s out"
            .formatted(what, field));
  }
}
