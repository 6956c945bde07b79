package hopwise.qbert.web.plan;

import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;

import hopwise.qbert.service.JobKey;
import hopwise.web.ops.Clients;
import hopwise.web.problem.ProblemException;
import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the {@code Idempotency-Key} header, whose value may or may not be in double quotes. */
final class IdempotencyKey {
  static final String HEADER = "Idempotency-Key";
  static final String DESCRIPTION =
      "Makes a retry safe: the same key and request give the same job, for as long as it is kept."
          + " 1 to 255 characters. A key belongs to its client: the owner of the API key, or else an"
          + " address. Without an API key, only a UUID is also found from another address.";

  /** A gateway sends the same value with every try of one request. */
  private static final String RETRY_HEADER = "X-Retry-Key";

  private static final int LONGEST = 255;
  private static final Pattern UUID =
      Pattern.compile(
          "\\p{XDigit}{8}-\\p{XDigit}{4}-[1-8]\\p{XDigit}{3}-\\p{XDigit}{4}-\\p{XDigit}{12}");

  private IdempotencyKey() {}

  /** The client's key if it sent one, and else the gateway's. */
  static JobKey of(@Nullable String header, HttpServletRequest request) {
    // No header holds a line break, so no key can pass for another client's.
    String owner = Clients.of(request) + "\n";
    if (header == null) {
      String retry = request.getHeader(RETRY_HEADER);
      return retry == null ? JobKey.NONE : new JobKey(owner + RETRY_HEADER + "\n" + retry, false);
    }
    boolean quoted = header.length() > 1 && header.startsWith("\"") && header.endsWith("\"");
    String key = quoted ? header.substring(1, header.length() - 1) : header;
    if (key.isEmpty() || key.length() > LONGEST) {
      throw new ProblemException(
          MALFORMED_REQUEST,
          "the %s has %d characters; a key has 1 to %d".formatted(HEADER, key.length(), LONGEST));
    }
    // A phone may change its address between two tries, and a UUID cannot be guessed.
    boolean roams = !Clients.isNamed(request) && UUID.matcher(key).matches();
    return new JobKey(roams ? key : owner + key, true);
  }
}
