package hopwise.hdu3278.web;

import static hopwise.Answers.problem;
import static hopwise.web.problem.ProblemType.INVALID_PUZZLE;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(RunningService.Shared.class)
class JudgeRouteTest {
  /** The sample of problem 3278 on the HDU Online Judge. */
  private static final String SAMPLE =
      """
      3
      GWGGWW
      BBBBBW
      GBBBGW
      WGGGWW
      GWGGWW
      BWBBBB
      GBBBGW
      WGGGWW
      WWWWWW
      BGGGGB
      WGGGGW
      BBBBBB
      """;

  private static final String OUTPUT = "Case 1: 2\nCase 2: 3\nCase 3: 0\n";

  private final RunningService service;

  JudgeRouteTest(RunningService service) {
    this.service = service;
  }

  static Stream<String> typings() {
    Stream<String> lineEnds =
        Stream.of("\r\n", "\r", " ", "", " \n\n", "\u00a0\n", ",,\n", "\t", " / ")
            .map(end -> SAMPLE.replace("\n", end));
    return Stream.concat(
        lineEnds,
        Stream.of(
            SAMPLE,
            SAMPLE.strip(),
            SAMPLE.toLowerCase(Locale.ROOT),
            SAMPLE.substring(2),
            "\n 003" + SAMPLE.substring(1),
            SAMPLE + "\u001a",
            SAMPLE.replaceAll("([WBG])", "$1 "),
            SAMPLE.replaceAll("([WBG])", "$1,").replace('\n', ' ').replace(", ", " "),
            SAMPLE.replaceAll("(\\w+)", "\"$1\"")));
  }

  @ParameterizedTest
  @MethodSource("typings")
  void theSampleGivesItsThreeLinesHoweverItIsTyped(String text) {
    assertThat(judge(text.getBytes(UTF_8), "text/plain").body()).isEqualTo(OUTPUT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void theSampleGivesItsThreeLinesHoweverItIsSaved(Charset charset) {
    assertThat(judge(SAMPLE.getBytes(charset), "text/plain; charset=" + charset).body())
        .isEqualTo(OUTPUT);
    assertThat(judge(("\ufeff" + SAMPLE).getBytes(charset), "text/plain").body()).isEqualTo(OUTPUT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "application/x-www-form-urlencoded",
        "application/octet-stream",
        "application/json"
      })
  void theContentTypeDoesNotMatter(String type) {
    assertThat(judge(SAMPLE.getBytes(UTF_8), type).body()).isEqualTo(OUTPUT);
  }

  @Test
  void bytesThatDoNotDecodeAreRefusedUntilTheirCharsetIsNamed() {
    byte[] saved = SAMPLE.replace("\n", "\u00a0\n").getBytes(ISO_8859_1);

    assertThat(problem(judge(saved, "text/plain"), MALFORMED_REQUEST).detail())
        .contains("do not decode", "charset");
    assertThat(judge(saved, "text/plain; charset=windows-1252").body()).isEqualTo(OUTPUT);
  }

  @Test
  void aCountOfZeroGivesNoLines() {
    HttpResponse<String> answer = judge("0\n".getBytes(UTF_8), "text/plain");

    assertThat(answer.statusCode()).isEqualTo(200);
    assertThat(answer.body()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (?s).+ | `` | the input is empty; it is a count and then that many boards
          3 | 4 | the count is '4', but the input has 3 boards
          3 | 2 | the count is '2', but the input has 3 boards
          3 | 4294967299 | the count is '4294967299', but the input has 3 boards
          3 | -3 | case 1, row 0 (line 1) has '-'; a cell is W, B or G
          BWBBBB | BWBBB | case 2, row 1 (line 7) has 5 cells; a row has 6
          BWBBBB | BWBBBBB | case 2, row 1 (line 7) has 7 cells; a row has 6
          WGGGGW | WGG😀GW | case 3, row 2 (line 12) has '😀'; a cell is W, B or G
          WGGGGW | WGG0GW | case 3, row 2 (line 12) has '0'; a cell is W, B or G
          WGGGWW | WGGGWWX | case 1, row 3 (line 5) has 'X'; a cell is W, B or G
          WGGGWW | `` | case 3 has 3 rows; a board has 4 rows of 6 cells; the fault may lie at case 1, row 3 (line 5), which is blank
          BBBBBB\\s+ | `` | case 3 has 3 rows; a board has 4 rows of 6 cells
          """)
  void aFaultNamesItsCaseRowAndCause(String pattern, String replacement, String detail) {
    String text = SAMPLE.replace("\n", "\r\n").replaceFirst(pattern, replacement);

    assertThat(problem(judge(text.getBytes(UTF_8), "text/plain"), INVALID_PUZZLE).detail())
        .isEqualTo(detail);
  }

  private HttpResponse<String> judge(byte[] body, String type) {
    return service.send(
        "POST", "/hdu3278/judge", BodyPublishers.ofByteArray(body), "Content-Type", type);
  }
}
