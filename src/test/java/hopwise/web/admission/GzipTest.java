package hopwise.web.admission;

import static hopwise.Answers.json;
import static hopwise.Answers.problem;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static hopwise.web.problem.ProblemType.TOO_LARGE;
import static hopwise.web.problem.ProblemType.UNSUPPORTED_MEDIA_TYPE;
import static java.net.http.HttpRequest.BodyPublishers.ofByteArray;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningService.Shared.class)
class GzipTest {
  private static final String VERIFY = "/qbert/verify";
  private static final String BODY = "{\"route\": \"DL\"}";

  private final RunningService service;

  GzipTest(RunningService service) {
    this.service = service;
  }

  @Test
  void theLimitCountsUnpackedBytes() throws IOException {
    String full = BODY + " ".repeat(256 * 1024 - BODY.length());

    assertThat(json(post(VERIFY, "gzip", pack(List.of(full)))))
        .isEqualTo(json(service.post(VERIFY, BODY)));
    assertThat(problem(post(VERIFY, "GZIP", pack(List.of(full, " "))), TOO_LARGE).detail())
        .contains("262144");
  }

  @Test
  void theJudgeUnpacksToo() throws IOException {
    assertThat(post("/hdu3278/judge", "gzip", pack(List.of("W".repeat(24)))).body())
        .isEqualTo("Case 1: 0\n");
  }

  @Test
  void aBodyMayHaveManyMembersAlsoEmptyOnes() throws IOException {
    List<String> members = new ArrayList<>(nCopies(10_000, ""));
    members.addAll(List.of(BODY.substring(0, 3), BODY.substring(3)));

    assertThat(json(post(VERIFY, "gzip", pack(members))))
        .isEqualTo(json(service.post(VERIFY, BODY)));
  }

  @Test
  void damagedGzipIsTheClientsFault() throws IOException {
    byte[] whole = pack(List.of(BODY));
    byte[] wrongSum = whole.clone();
    wrongSum[whole.length - 6] ^= 1;

    for (byte[] body :
        List.of(BODY.getBytes(UTF_8), Arrays.copyOf(whole, whole.length - 9), wrongSum)) {
      assertThat(problem(post(VERIFY, "gzip", body), MALFORMED_REQUEST).detail())
          .contains("not valid gzip");
    }
  }

  @Test
  void anotherEncodingIsToldOfGzip() {
    HttpResponse<String> answer = post(VERIFY, "br", BODY.getBytes(UTF_8));

    assertThat(problem(answer, UNSUPPORTED_MEDIA_TYPE).detail()).contains("'br'", "gzip");
    assertThat(answer.headers().allValues("Accept-Encoding")).containsExactly("gzip");
    assertThat(post(VERIFY, "identity", BODY.getBytes(UTF_8)).statusCode()).isEqualTo(200);
  }

  private HttpResponse<String> post(String path, String encoding, byte[] body) {
    return service.send(
        "POST",
        path,
        ofByteArray(body),
        "Content-Type",
        "application/json",
        "Content-Encoding",
        encoding);
  }

  private static byte[] pack(List<String> members) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (String member : members) {
      try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
        gzip.write(member.getBytes(UTF_8));
      }
    }
    return packed.toByteArray();
  }
}
