package hopwise.web.admission;

import static hopwise.Answers.problem;
import static hopwise.web.problem.ProblemType.TOO_LARGE;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import hopwise.RunningService;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(RunningService.Shared.class)
class LimitsTest {
  private static final String BOARD = "WWWWWW WWWWWW WWWWWW WWWWWW";
  private static final String BOARD_FIELD = "\"board\": \"" + BOARD + "\"";

  private final RunningService service;

  LimitsTest(RunningService service) {
    this.service = service;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/hdu3278/solve | {" + BOARD_FIELD + "} | 262144 | body",
        "/qbert/verify | {\"route\": \"DL\"} | 262144 | body",
        "/hdu3278/batch | {\"boards\": []} | 8388608 | bulk-body",
        "/hdu3278/judge | 0 | 8388608 | bulk-body"
      })
  void aBodyMayFillItsLimitButNotPassItChunkedOrNot(
      String path, String body, int limit, String setting) {
    IntFunction<String> padded = size -> body + " ".repeat(size - body.length());
    IntFunction<BodyPublisher> sized = size -> BodyPublishers.ofString(padded.apply(size));

    assertLimit(path, limit, setting, sized);
    assertLimit(path, limit, setting, size -> BodyPublishers.fromPublisher(sized.apply(size)));
  }

  @Test
  void aStalledBodyIsDroppedEvenWhenThereIsRoom() throws IOException {
    try (RunningService impatient = RunningService.start(Map.of("hopwise.limits.stall", "1s"));
        RawClient client = new RawClient(impatient.url().getPort())) {
      client.send(RawClient.head("/hdu3278/batch", "192.0.2.1", 100) + "{");

      assertThat(client.answerHead()).startsWith("HTTP/1.1 408");
    }
  }

  @Test
  void aRefusalComesAtOnceAndAClientMayStillFinishSending() throws IOException {
    int length = 24 << 20;
    try (RawClient client = new RawClient(service.url().getPort())) {
      client.send(RawClient.head("/hdu3278/solve", "192.0.2.1", length));

      assertThat(client.answerHead()).startsWith("HTTP/1.1 413");
      assertThatNoException().isThrownBy(() -> client.send(" ".repeat(length)));
    }
  }

  @Test
  void anUploadMayPause() throws IOException, InterruptedException {
    String body = "{" + BOARD_FIELD + "}";
    try (RawClient client = new RawClient(service.url().getPort())) {
      client.send(RawClient.head("/hdu3278/solve", "192.0.2.1", body.length()) + "{");
      Thread.sleep(400);

      assertThat(client.send(body.substring(1)).answerHead()).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void theJudgeTakesAHundredThousandBoardsOnLinesOrOnOne() {
    assertTextLimit("/hdu3278/judge", 100_000, "boards", count -> (BOARD + "\n").repeat(count));
    assertTextLimit("/hdu3278/judge", 100_000, "boards", count -> "W".repeat(24 * count));
  }

  @Test
  void aBatchTakesAHundredThousandBoards() {
    assertTextLimit(
        "/hdu3278/batch",
        100_000,
        "boards",
        count -> "{\"boards\": [\"" + String.join("\",\"", nCopies(count, BOARD)) + "\"]}");
  }

  @Test
  void tenThousandMovesOrHopsAreVerified() {
    assertTextLimit(
        "/hdu3278/verify",
        10_000,
        "moves",
        count -> "{" + BOARD_FIELD + ", \"moves\": \"" + "L1 ".repeat(count) + "\"}");
    assertTextLimit(
        "/qbert/verify", 10_000, "moves", count -> "{\"route\": \"" + "DL ".repeat(count) + "\"}");
  }

  @Test
  void oneStringOfABatchIsHeldToTheSmallerLimit() {
    String body = "{\"boards\": [\"" + "W".repeat(1 << 20) + "\"]}";

    assertThat(problem(service.post("/hdu3278/batch", body), TOO_LARGE).detail())
        .contains("a string of more than 262144 characters");
  }

  @Test
  void deepNestingIsRefused() {
    String body = "{\"board\": [\"\", \"\", \"\", \"\", " + "[".repeat(5000);

    assertThat(problem(service.post("/hdu3278/solve", body), TOO_LARGE).detail())
        .contains("16 levels", "hopwise.limits.nesting");
  }

  private void assertTextLimit(String path, int limit, String setting, IntFunction<String> body) {
    assertLimit(path, limit, setting, count -> BodyPublishers.ofString(body.apply(count)));
  }

  private void assertLimit(
      String path, int limit, String setting, IntFunction<BodyPublisher> body) {
    assertThat(post(path, body.apply(limit)).statusCode()).isEqualTo(200);
    assertThat(problem(post(path, body.apply(limit + 1)), TOO_LARGE).detail())
        .contains(" " + limit + " ", "(hopwise.limits." + setting + ")");
  }

  private HttpResponse<String> post(String path, BodyPublisher body) {
    return service.send("POST", path, body, "Content-Type", "application/json");
  }
}
