package hopwise.qbert.search.model;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Rule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DemandTest {
  @ParameterizedTest
  @EnumSource(Rule.class)
  void allowsExactlyTheLandingsThatLeaveTheTargetColour(Rule rule) {
    for (int from = 0; from <= rule.highestColour(); from++) {
      for (int target = 0; target <= rule.highestColour(); target++) {
        int colour = from;
        for (int landings = 0; landings < 20; landings++, colour = rule.next(colour)) {
          int count = landings;
          assertThat(Demand.of(rule, from, target).filter(d -> d.allows(count)).isPresent())
              .as("%d landings from %d to %d", landings, from, target)
              .isEqualTo(colour == target);
        }
      }
    }
  }
}
