package hopwise.fuzz;

import static java.net.http.HttpRequest.BodyPublishers.ofByteArray;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.web.problem.Problem;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends damaged requests over HTTP. Input {@code n} depends on {@code n} alone, so {@code
 * -Dfuzz.first=n -Dfuzz.inputs=1} repeats it. A hang is the client's time-out.
 */
class ParsersFuzzTest {
  private static final long FIRST = Long.getLong("fuzz.first", 0);
  private static final long INPUTS = Long.getLong("fuzz.inputs", 5000);

  private static final String ROWS =
      "['GWGGWW', 'b b b b b w', ['G','B','B','B','G','W'], 'WGGGWW']";
  private static final String LINE = "'WBWWGW WWBWGW/GBGBGB,GBBGGB'";
  private static final String MID_GAME =
      """
      'rule': 'TWICE', 'colours': ['2', ' 1 0', [0, '.', 1]], 'target': '2\\n22\\n?.2',
      'start': {'row': 1, 'col': 0}, 'end': {'x': 0, 'y': 0, 'z': 0}
      """;
  private static final String ANYWHERE =
      """
      'colours': '0-01-1.0', 'target': 'x-11-1.1', 'discs': [{'at': {'row': 2, 'col': 1}}],
      'discsLandOn': {'row': 1, 'col': 1}, 'avoid': [{'hop': 2, 'cube': {'row': 1, 'col': 0}}]
      """;
  private static final String CHASED =
      """
      'rows': 2, 'rule': 'ONCE', 'enemies': [
        {'path': [{'row': 2, 'col': 0}, {'row': 1, 'col': 1}], 'then': 'CHASE', 'pace': [3, 2],
         'steps': ['- DL DR', 'UR - ur', 'UL,UL,-']},
        {'path': [{'x': 1, 'y': -1, 'z': 0}]}]
      """;
  private static final String WAITING =
      """
      'rows': 3, 'rule': 'ONCE', 'mayWait': true, 'enemies': [{}, {'then': 'REPEAT',
        'path': [{'row': 2, 'col': 1}, {'row': 2, 'col': 2}], 'pace': [3, 2, 1], 'paceCycle': 2}]
      """;
  private static final String WANDERING =
      """
      'rows': 4, 'mayWait': true, 'enemies': [
        {'path': [{'row': 2, 'col': 1}], 'then': 'CHASE', 'wander': ['DL', 'dr']},
        {'path': [{'row': 3, 'col': 3}], 'pace': [2], 'wander': ['L', 'UL']}]
      """;
  private static final String FRESH =
      "'rows': 3, 'level': 3, 'target': 1, 'discs': [{'side': 'left', 'row': 2}]";

  private record Route(
      String path, BiFunction<RunningService, Mutator, HttpResponse<String>> damagedRequest) {}

  private static final List<Route> ROUTES =
      List.of(
          json("/hdu3278/solve", "{'board': " + ROWS + ", 'colour': 'g'}"),
          json("/hdu3278/hints", "{'board': " + LINE + "}"),
          json("/hdu3278/batch", "{'boards': [" + ROWS + ", " + LINE + "]}"),
          json("/hdu3278/verify", "{'board': " + LINE + ", 'moves': 'L1 up 4,D5.r0'}"),
          json(
              "/hdu3278/verify",
              "{'board': " + LINE + ", 'moves': ['L1', {'direction': 'UP', 'index': 4}]}"),
          json("/hdu3278/review", "{'board': " + LINE + ", 'moves': 'L1 U4', 'colour': 'W'}"),
          json("/hdu3278/solutions", "{'board': " + ROWS + ", 'colour': 'b', 'limit': 3}"),
          json("/hdu3278/picture", "{'board': 'WBWWGW-WWBWGW-GBGBGB-GBBGGB', 'moves': 'L1'}"),
          judge("2\r\nGWGGWW\r\nBBBBBW\r\nGBBBGW\r\nWGGGWW\r\n\r\nwbwwgw wwbwgw gbgbgb gbbggb\n"),
          judge("G,W,G,G,W,W B,B,B,B,B,W G,B,B,B,G,W W,G,G,G,W,W"),
          query("/hdu3278/random", "distance=3&seed=2026-12-25&count=2"),
          query("/qbert/random", "seed=2026-12-25&rows=3&rule=TWICE"),
          query("/qbert/random", "rows=3&holes=1&discs=1&maxLength=6&unique=false"),
          json("/qbert/review", "{" + MID_GAME + ", 'route': 'DL UR UR DR'}"),
          json("/qbert/solutions", "{" + FRESH + ", 'limit': 3}"),
          json(
              "/qbert/batch", "{'hints': true, 'requests': [{" + FRESH + "}, {" + MID_GAME + "}]}"),
          json("/qbert/plan", "{" + MID_GAME + "}"),
          json("/qbert/plan", "{" + FRESH + ", 'algorithm': 'AUTO', 'timeLimitMillis': 5}"),
          json("/qbert/plan", "{" + ANYWHERE + ", 'played': 'DL UR'}"),
          json("/qbert/picture", "{" + ANYWHERE + ", 'route': ['DL', 'DR']}"),
          json("/qbert/plan", "{" + CHASED + ", 'played': 'DL'}"),
          json("/qbert/hints", "{" + CHASED + "}"),
          json("/qbert/verify", "{" + CHASED + ", 'route': 'DL UR DR'}"),
          json("/qbert/picture", "{" + CHASED + "}"),
          json("/qbert/trace", "{" + CHASED + ", 'weight': 2, 'offset': 1, 'limit': 5}"),
          query("/qbert/random", "rows=3&enemies=1&discs=1&essential=false&symmetric=true"),
          json("/qbert/plan", "{" + WAITING + ", 'played': 'W DL wait'}"),
          json("/qbert/review", "{" + WAITING + ", 'route': 'DL W DL'}"),
          json("/qbert/solutions", "{" + WAITING + "}"),
          json("/qbert/batch", "{'brief': true, 'requests': [{" + WAITING + ", 'played': 'W'}]}"),
          json("/qbert/verify", "{" + WANDERING + ", 'route': 'W DL W', 'seed': 'monday-17'}"),
          json("/qbert/picture", "{" + WANDERING + "}"),
          json("/qbert/next", "{" + WANDERING + ", 'intended': 'W DL DR'}"),
          json("/qbert/hints", "{'colors': '0/01/010', 'start': {'row': 2, 'col': 1}}"),
          json("/qbert/verify", "{" + MID_GAME + ", 'route': 'DL ur,UP_RIGHT.dr'}"),
          json("/qbert/verify", "{" + FRESH + ", 'route': ['DL', 'down_left', 'UL']}"));

  @Test
  void noInputCausesAServerErrorOrAHang() {
    Map<String, Long> outcomes = new ConcurrentSkipListMap<>();

    // The searches are not under test here, and some damage makes a puzzle hard.
    try (RunningService service =
        RunningService.start(Map.of("hopwise.search.max-time-limit", "5ms"))) {
      LongStream.range(FIRST, FIRST + INPUTS)
          .parallel()
          .forEach(input -> outcomes.merge(send(input, service), 1L, Long::sum));
    }

    System.out.println("Fuzzed: " + outcomes);
    if (INPUTS >= 1000) {
      for (Route route : ROUTES) {
        assertThat(outcomes).containsKeys(route.path() + " 200", route.path() + " 422");
      }
    }
  }

  private static String send(long input, RunningService service) {
    Mutator mutator = new Mutator(input);
    Route route = mutator.pick(ROUTES);
    try {
      HttpResponse<String> answer = route.damagedRequest().apply(service, mutator);
      if (answer.statusCode() != 200) {
        assertThat(answer.statusCode()).as(answer::body).isIn(400, 413, 422);
        assertThat(JsonMapper.shared().readValue(answer.body(), Problem.class).detail())
            .hasSizeBetween(10, 300)
            .doesNotContain("java.", "jackson", "Exception", "\n", "\0");
      }
      return route.path() + " " + answer.statusCode();
    } catch (AssertionError | RuntimeException fault) {
      throw new AssertionError("Input " + input + " to " + route.path(), fault);
    }
  }

  private static Route json(String path, String valid) {
    String body = valid.replace('\'', '"');
    return new Route(path, (service, mutator) -> post(service, path, mutator.json(body)));
  }

  private static Route judge(String valid) {
    String path = "/hdu3278/judge";
    return new Route(
        path, (service, mutator) -> post(service, path, mutator.bytes(mutator.text(valid))));
  }

  private static Route query(String path, String valid) {
    return new Route(
        path,
        (service, mutator) ->
            service.get(
                Arrays.stream(valid.split("&", -1))
                    .map(parameter -> parameter.split("=", 2))
                    .map(parameter -> parameter[0] + "=" + encoded(mutator, parameter[1]))
                    .collect(Collectors.joining("&", path + "?", ""))));
  }

  private static String encoded(Mutator mutator, String value) {
    String text = mutator.pick(List.of(value, mutator.text(value)));
    return URLEncoder.encode(text.substring(0, Math.min(text.length(), 100)), UTF_8);
  }

  private static HttpResponse<String> post(RunningService service, String path, byte[] body) {
    return service.send("POST", path, ofByteArray(body), "Content-Type", "application/json");
  }
}
