package hopwise.web.cache;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(RunningService.Shared.class)
class SeededAnswersTest {
  private final RunningService service;

  SeededAnswersTest(RunningService service) {
    this.service = service;
  }

  @ParameterizedTest
  @ValueSource(strings = {"/hdu3278/random?distance=5", "/qbert/random?rows=4", "/qbert/random/?"})
  void aSeedsAnswerMayBeKeptAndIsNotSentAgain(String route) {
    HttpHeaders first = service.get(route + "&seed=42").headers();
    String tag = first.firstValue("ETag").orElseThrow();
    HttpResponse<String> again = service.get(route + "&seed=42.0", "If-None-Match", tag);

    assertThat(first.allValues("Cache-Control")).containsExactly("max-age=86400");
    assertThat(again.statusCode()).isEqualTo(304);
    assertThat(again.headers().allValues("Cache-Control")).containsExactly("max-age=86400");
    assertThat(service.get(route + "&seed=43", "If-None-Match", tag).statusCode()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/hdu3278/random",
        "/hdu3278/random?seed=%20",
        "/hdu3278/random?seed=1&distance=10",
        "/qbert/random?rows=4",
        "/qbert/random?seed=1&rows=2&minLength=50"
      })
  void aNewSeedOrAnErrorIsNeverKept(String route) {
    HttpHeaders headers = service.get(route).headers();

    assertThat(headers.allValues("Cache-Control")).containsExactly("no-store");
    assertThat(headers.firstValue("ETag")).isEmpty();
  }

  @Test
  void aCacheKeepsTheContestFileApartAndGetsItCompressed() {
    String route = "/hdu3278/random?seed=1&count=200";
    HttpHeaders file =
        service.get(route, "Accept", "text/plain", "Accept-Encoding", "gzip").headers();

    assertThat(String.join(",", file.allValues("Vary")).split(",\\s*"))
        .anyMatch("Accept"::equalsIgnoreCase);
    assertThat(file.allValues("Content-Encoding")).containsExactly("gzip");
    assertThat(file.firstValue("ETag"))
        .isPresent()
        .isNotEqualTo(service.get(route).headers().firstValue("ETag"));
  }
}
