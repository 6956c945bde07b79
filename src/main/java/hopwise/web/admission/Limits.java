package hopwise.web.admission;

import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * How large and how slow a request may be.
 *
 * @param body the size of a body
 * @param bulkBody the size of a body on a {@linkplain Admit.As#BULK bulk} route
 * @param bulkMemory the heap that all open requests share
 * @param stall the longest pause within a body
 * @param boards the boards in one request
 * @param moves the moves or hops in one request to verify
 * @param nesting the depth of arrays and objects; a batch of grids needs 4
 */
@Validated
@ConfigurationProperties("hopwise.limits")
public record Limits(
    @DefaultValue("256KB") DataSize body,
    @DefaultValue("8MB") DataSize bulkBody,
    @DefaultValue("48MB") DataSize bulkMemory,
    @DefaultValue("20s") @DurationMin(millis = 100) @DurationMax(days = 1) Duration stall,
    @DefaultValue("100000") @Positive int boards,
    @DefaultValue("10000") @Positive int moves,
    @DefaultValue("16") @Min(4) int nesting) {

  public Limits {
    Assert.isTrue(body.toBytes() > 0, "hopwise.limits.body must be positive");
    Assert.isTrue(bulkBody.toBytes() > 0, "hopwise.limits.bulk-body must be positive");
    Assert.isTrue(bulkMemory.toBytes() > 0, "hopwise.limits.bulk-memory must be positive");
  }

  /** Answers 413 if {@code count} boards are too many. */
  public void checkBoards(long count, String pointer) {
    if (count > boards) {
      throw tooLarge("the request has more than %d boards", boards, "boards").at(pointer);
    }
  }

  /** Answers 413 if {@code count} moves or hops are too many. */
  public void checkMoves(long count, String pointer) {
    if (count > moves) {
      throw tooLarge("the request has more than %d moves or hops", moves, "moves").at(pointer);
    }
  }

  /** The most bytes that a body may have. */
  public long body(Admit.As kind) {
    return (kind == Admit.As.BULK ? bulkBody : body).toBytes();
  }

  void checkBody(long bytes, Admit.As kind) {
    long most = body(kind);
    if (bytes > most) {
      String setting = kind == Admit.As.BULK ? "bulk-body" : "body";
      throw tooLarge("the body has more than %d bytes", most, setting);
    }
  }

  private static ProblemException tooLarge(String fault, long limit, String setting) {
    return new ProblemException(
        ProblemType.TOO_LARGE,
        fault.formatted(limit) + ", which is the limit (hopwise.limits." + setting + ")");
  }
}
