package hopwise.qbert.jobs;

import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * How jobs are run and kept.
 *
 * @param threads the jobs that this replica runs at once; 0 makes it only accept and show jobs
 * @param maxQueued the jobs that may wait, over all replicas
 * @param maxStored the room for stored jobs, ended ones included, over all replicas
 * @param retention how long a job is kept after it ends
 * @param heartbeat how often a worker shows that it is alive
 * @param maxCrashes how often a job may lose its worker and still be started again
 */
@ConfigurationProperties("hopwise.jobs")
@Validated
record JobSettings(
    @DefaultValue("2") @PositiveOrZero int threads,
    @DefaultValue("1000") @Positive int maxQueued,
    @DefaultValue("2GB") DataSize maxStored,
    @DefaultValue("7d") @DurationMin(seconds = 1) Duration retention,
    @DefaultValue("5s") @DurationMin(millis = 100) Duration heartbeat,
    @DefaultValue("5") @PositiveOrZero int maxCrashes) {
  @AssertTrue(message = "hopwise.jobs.max-stored must be at least 64KB, the room for one job")
  boolean isMaxStoredEnough() {
    return maxStored.toKilobytes() >= 64;
  }
}
