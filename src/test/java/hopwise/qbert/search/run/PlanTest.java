package hopwise.qbert.search.run;

import static hopwise.qbert.search.run.SamplePlans.plan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.qbert.search.model.Graph;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # one     other     together
          40, 30,   44, 32,   40, 32, FEASIBLE
          40, 30,     , 34,   40, 34, FEASIBLE
          36, 30,   44, 36,   36, 36, OPTIMAL
          36, 36,   44, 30,   36, 36, OPTIMAL
            , 30,     , 32,     , 32, UNKNOWN
            ,   ,     , 32,     ,   , NO_ROUTE
          """)
  void twoPlansInEitherOrderKeepTheShorterRouteAndTheHigherBound(
      Integer length1,
      Integer bound1,
      Integer length2,
      Integer bound2,
      Integer length,
      Integer bound,
      PlanStatus status) {
    Plan one = plan(length1, bound1);
    Plan other = plan(length2, bound2);
    for (Plan both : List.of(one.merge(other), other.merge(one))) {
      assertThat(both.length()).isEqualTo(length == null ? Graph.NEVER : length);
      assertThat(both.lowerBound()).isEqualTo(bound == null ? Graph.NEVER : bound);
      assertThat(both.status()).isEqualTo(status);
      assertThat(both.reason() == null).isEqualTo(status == PlanStatus.OPTIMAL);
    }
  }

  @Test
  void aBoundAboveARouteIsRefusedAsTheBugThatItIs() {
    assertThatThrownBy(() -> plan(36, 30).merge(plan(null, 37)))
        .hasMessage("a route of 36 hops beats the bound of 37");
  }

  @Test
  void aProofOutdatesWhatStoppedAnEarlierSearch() {
    Plan stopped = plan(36, 30).stoppedBy(Limit.TIME);
    assertThat(stopped.reason()).isEqualTo("the time limit ended");
    assertThat(stopped.merge(plan(44, 36).stoppedBy(Limit.MEMORY)).limit()).isNull();
    assertThat(stopped.merge(plan(36, 36).asCached()).stats().cached()).isTrue();
  }
}
