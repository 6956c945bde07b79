package hopwise.qbert.web.plan;

import hopwise.input.InvalidInputException;
import hopwise.qbert.Puzzle;

/** Models and certificates count hops without their order, on which meeting an enemy depends. */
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
