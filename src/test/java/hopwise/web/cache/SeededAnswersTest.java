package hopwise.web.cache;

import static java.net.http.HttpRequest.BodyPublishers.noBody;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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

  @ParameterizedTest
  @ValueSource(strings = {"Authorization", "X-API-Key", "X-Client-Id"})
  void anAnswerToAKeyIsPrivate(String header) {
    assertThat(
            service.get("/hdu3278/random?seed=1", header, "a").headers().allValues("Cache-Control"))
        .containsExactly("max-age=86400, private");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/hdu3278/random?seed=1",
        "/hdu3278/random?seed=1&count=200",
        "/qbert/random?seed=1&rows=4&count=30"
      })
  void headHasTheHeadersOfGetAndA304RepeatsThoseForCaches(String route) {
    for (String coding : List.of("gzip", "identity")) {
      HttpHeaders whole = service.get(route, "Accept-Encoding", coding).headers();
      HttpHeaders head = service.send("HEAD", route, noBody(), "Accept-Encoding", coding).headers();
      String tag = whole.firstValue("ETag").orElseThrow();

      for (String name :
          List.of("ETag", "Cache-Control", "Content-Type", "Content-Length", "Content-Encoding")) {
        assertThat(head.allValues(name)).as(name).isEqualTo(whole.allValues(name));
      }
      assertThat(vary(head)).isEqualTo(vary(whole));
      for (String method : List.of("GET", "HEAD")) {
        HttpResponse<String> unchanged =
            service.send(method, route, noBody(), "Accept-Encoding", coding, "If-None-Match", tag);
        assertThat(unchanged.statusCode()).isEqualTo(304);
        assertThat(vary(unchanged.headers())).isEqualTo(vary(whole));
      }
    }
  }

  @Test
  void aCacheKeepsTheContestFileApartAndGetsItCompressed() {
    String route = "/hdu3278/random?seed=1&count=200";
    HttpHeaders file =
        service.get(route, "Accept", "text/plain", "Accept-Encoding", "gzip").headers();

    assertThat(vary(file)).contains("accept", "accept-encoding");
    assertThat(file.allValues("Content-Encoding")).containsExactly("gzip");
    assertThat(file.firstValue("ETag"))
        .isPresent()
        .isNotEqualTo(service.get(route).headers().firstValue("ETag"));
  }

  private static Set<String> vary(HttpHeaders headers) {
    String names = String.join(",", headers.allValues("Vary")).toLowerCase(Locale.ROOT);
    return Set.copyOf(List.of(names.split(",\\s*", -1)));
  }
}
