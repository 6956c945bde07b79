package hopwise.qbert.service;

import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * What a search may take.
 *
 * @param timeLimit the budget of a request that names none
 * @param maxTimeLimit the cap on a request's budget
 * @param defaultWait how long a plan is waited for before it becomes a job
 * @param maxWait the cap on {@code Prefer: wait}, and on the budget for hints
 * @param cacheSize the proved plans to remember
 * @param threads the searches that are under way at once in each lane
 */
@ConfigurationProperties("hopwise.search")
@Validated
public record SearchSettings(
    @DefaultValue("60s") @DurationMin(millis = 1) Duration timeLimit,
    @DefaultValue("10m") @DurationMin(millis = 1) @DurationMax(days = 365) Duration maxTimeLimit,
    @DefaultValue("5s") @DurationMin(millis = 1) Duration defaultWait,
    @DefaultValue("60s") @DurationMax(days = 365) Duration maxWait,
    @DefaultValue("2000") @PositiveOrZero int cacheSize,
    @DefaultValue("8") @Positive int threads) {
  @AssertTrue(message = "hopwise.search.default-wait must be at most hopwise.search.max-wait")
  boolean isDefaultWaitAllowed() {
    return defaultWait.compareTo(maxWait) <= 0;
  }

  /** The cap on the budget of a question that never becomes a job. */
  public Duration maxWaitedTime() {
    return maxWait.compareTo(maxTimeLimit) < 0 ? maxWait : maxTimeLimit;
  }
}
