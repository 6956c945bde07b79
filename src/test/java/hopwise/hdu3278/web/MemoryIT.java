package hopwise.hdu3278.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.Jvm;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryIT {
  private static final int MOST_BOARDS = 100_000;
  private static final String BOARD = "WBWWGW WWBWGW GBGBGB GBBGGB";

  private final HttpClient http = HttpClient.newHttpClient();

  @TempDir Path folder;

  /** With 17m the table fits, but leaves too little for the sockets. */
  @ParameterizedTest
  @ValueSource(strings = {"8m", "17m"})
  void tooLittleDirectMemoryStopsTheStartAndNamesTheFlag(String size) throws IOException {
    try (Jvm service = Jvm.service(folder, "-XX:MaxDirectMemorySize=" + size)) {
      assertThat(service.awaitExit()).isNotZero();
      assertThat(service.output())
          .contains("APPLICATION FAILED TO START", "Raise -XX:MaxDirectMemorySize")
          .doesNotContain("Tomcat started");
    }
  }

  /** The answers are several times the heap, so they must be written as they are solved. */
  @Test
  @Timeout(300)
  void oneClientsShareOfTheLargestBatchesFitsASmallHeap() throws IOException {
    try (Jvm service = Jvm.service(folder, "-Xmx128m")) {
      String port = service.awaitOutput("Tomcat started on port (\\d+)");
      long one = answerSize(batch(port, 1)).join();
      long eachMore = answerSize(batch(port, 2)).join() - one;
      HttpRequest largest = batch(port, MOST_BOARDS);

      List<CompletableFuture<Long>> sizes =
          Stream.generate(() -> answerSize(largest)).limit(9).toList();

      assertThat(sizes)
          .extracting(CompletableFuture::join)
          .containsOnly(one + (MOST_BOARDS - 1) * eachMore);

      HttpRequest judged =
          post(port, "judge", "text/plain", "%-80s\n".formatted(BOARD).repeat(MOST_BOARDS));
      assertThat(Stream.generate(() -> answerSize(judged)).limit(8).toList())
          .extracting(CompletableFuture::join)
          .allMatch(size -> size > (long) "Case 1: 0".length() * MOST_BOARDS);
    }
  }

  /** The hardest kind of board, padded so that the most boards come close to the most bytes. */
  private static HttpRequest batch(String port, int boards) {
    String board = "\"%-80s\"".formatted(BOARD);
    String body = "{\"boards\": [" + String.join(",", nCopies(boards, board)) + "]}";
    return post(port, "batch", "application/json", body);
  }

  private static HttpRequest post(String port, String route, String type, String body) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/hdu3278/" + route))
        .header("Content-Type", type)
        .POST(BodyPublishers.ofByteArray(body.getBytes(UTF_8)))
        .build();
  }

  private CompletableFuture<Long> answerSize(HttpRequest request) {
    AtomicLong size = new AtomicLong();
    return http.sendAsync(
            request,
            BodyHandlers.ofByteArrayConsumer(
                part -> part.ifPresent(bytes -> size.addAndGet(bytes.length))))
        .thenApply(
            answer -> {
              assertThat(answer.statusCode()).isEqualTo(200);
              return size.get();
            });
  }
}
