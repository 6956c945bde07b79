package hopwise.qbert.web.certificate;

import static hopwise.qbert.web.certificate.Checker.REFUSED;
import static hopwise.qbert.web.certificate.Checker.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Plans;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.position.PositionAnswer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The service's certificates before the checker, which shares no code with it. */
@ExtendWith(RunningService.Shared.class)
class CertificateTest {
  private static final int TIMES = Boolean.getBoolean("full") ? 20 : 1;
  private static final JsonMapper JSON = JsonMapper.shared();

  private final Client client;

  CertificateTest(RunningService service) {
    client = new Client(service.url());
  }

  @Test
  void withOneDiscAtMostTheCheckerConfirmsThePlansLength() {
    for (int seed = 0; seed < 48 * TIMES; seed++) {
      Puzzle puzzle =
          seed % 6 == 0
              ? RandomPuzzles.thin(seed, 24)
              : RandomPuzzles.anywhere(seed, 1 + seed % 7, 1);
      OptionalInt length = Plans.shortest(puzzle);

      if (puzzle.discs().size() <= 1) {
        assertThat(verdict(certify(puzzle)))
            .as("%s", puzzle)
            .isEqualTo(length.isEmpty() ? "no route" : "shortest: " + length.getAsInt());
      }
    }
  }

  @Test
  void withManyDiscsItConfirmsTheBoundThatTheCertificateHas() {
    for (int seed = 0; seed < 16 * TIMES; seed++) {
      Puzzle puzzle =
          seed % 2 == 0 ? RandomPuzzles.ridge(seed) : RandomPuzzles.anywhere(seed, 5, 12);
      JsonNode certificate = certify(puzzle);

      assertThat(verdict(certificate)).as("%s", puzzle).doesNotStartWith(REFUSED);
      int length = Plans.shortest(puzzle).orElse(Integer.MAX_VALUE);
      assertThat(certificate.get("lowerBound").asInt(Integer.MAX_VALUE))
          .as("%s", puzzle)
          .isBetween(length / 4 * 3, length);
    }
  }

  /** No other test checks these lengths without the engines. */
  @Tag("ci")
  @ParameterizedTest
  @CsvSource({"TOGGLE, 13, 103", "CYCLE, 16, 287", "TWICE_TOGGLE, 19, 400", "TOGGLE, 24, 316"})
  void itConfirmsLargeFreshPyramids(Rule rule, int rows, int length) {
    assertThat(verdict(certify(Puzzle.fresh(rule, rows)))).isEqualTo("shortest: " + length);
  }

  @Test
  void noChangeMakesItConfirmABoundAboveTheShortestRoute() {
    List<String> verdicts = new ArrayList<>();
    for (int seed = 0; seed < 50 * TIMES; seed++) {
      Random random = new Random(seed);
      Puzzle puzzle = RandomPuzzles.walked(seed, RandomPuzzles.anywhere(seed, 3 + seed % 2, 4), 60);
      ObjectNode certificate = certify(puzzle);
      int length = PlainSearch.shortest(puzzle).orElseThrow();
      for (int change = 0; change < 12 && length > 0; change++) {
        ObjectNode forged = certificate.deepCopy().putNull("route").put("lowerBound", length + 1);
        switch (change % 6) {
          case 0 -> forged.put("lowerBound", change == 0 ? Integer.valueOf(length + 1) : null);
          case 1 -> movePrice(forged, random);
          case 2 -> addPart(forged, "band", random);
          case 3 -> addPart(forged, random.nextBoolean() ? "cut" : "flow", random);
          case 4 ->
              repeatPart(forged, change == 4 ? 0 : random.nextInt(forged.get("parts").size()));
          default -> {
            Puzzle other = RandomPuzzles.walked(random.nextLong(), puzzle, 20);
            forged.set("position", JSON.valueToTree(PositionAnswer.of(other)));
            forged.put("lowerBound", PlainSearch.shortest(other).orElseThrow() + 1);
          }
        }
        verdicts.add(verdict(forged));
        assertThat(verdicts.get(verdicts.size() - 1)).as("%s", forged).startsWith(REFUSED);
      }
    }
    // Most must get as far as the search, or they would say little about the argument.
    assertThat(verdicts)
        .filteredOn(it -> it.contains("does not rule out"))
        .hasSizeGreaterThan(verdicts.size() / 2);
  }

  /** One hop solves this. Of a limit of two it wastes one, and twice that would rule it out. */
  @ParameterizedTest
  @CsvSource({"'\"lowerBound\": null'", "'\"lowerBound\": 3, \"route\": \"DL UR DL\"'"})
  void wasteIsNotChargedTwice(String claim) {
    String document =
        """
        {"position": {"rule": "ONCE", "colours": ["1", "0."], "target": ["1", "1."], "discs": [],
                      "rows": 2, "start": {"row": 0, "col": 0}, "end": {"row": 1, "col": 0}},
         %s, "from": "LEFT",
         "parts": [{"kind": "ends", "discs": [], "prices": [[0, 0]]},
                   {"kind": "ends", "discs": [], "prices": [[0, 0]]}]}
        """;

    assertThat(verdict(document.formatted(claim))).startsWith(REFUSED).contains("/parts/1/kind");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "lowerBound":8 | "lowerBound":9 | disproves the lower bound
          "lowerBound":8, | '' | /lowerBound is missing
          "lowerBound":8 | "lowerBound":8,"lowerBound":7 | lowerBound is given twice
          "lowerBound":8, | "lowerBound":8 | not plain JSON at character
          "route":" | "route":"UL UL UL  | illegal hop
          "route":" | "route":"DL UR  | illegal hop
          "route":" | "route":"W  | illegal hop
          "lowerBound":8 | "lowerBound":-8 | is negative
          "lowerBound":8 | "lowerBound":2147483647 | not plain JSON at character
          "rows":3 | "\\r":3 | not plain JSON at character
          "discs":[] | "discs":[{"side":"LEFT","row":1,"at":{"row":0,"col":1}}] | cannot check
          "discs":[] | "discs":[{"side":"LEFT","row":1,"rides":2}] | cannot check /position/discs/0
          "start":{ | "start":{"lives":3, | cannot check /position/start/lives
          "rows":3 | "avoid":[] | cannot check /position/avoid
          "rows":3 | "end-2":1 | cannot check /position/end-2
          "rows":3 | "rows":7 | rows is wrong
          "discs":[] | "discs":"[" | /position/discs must be a list
          "discs":[] | "discs":[{"side":"LEFT","row":1},{"at":{"row":0,"col":-1}}] | duplicate
          "TOGGLE" | "ONCE_MORE" | /position/rule must be one of
          "000" | "00" | /position/colours/2 has the wrong length
          "111" | "110" | leaves a cube wrong
          "prices":[[ | "prices":[[99999, | prices exceed its hops
          "prices":[[ | "prices":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[ | nested too deeply
          """)
  void aFaultyDocumentIsRefusedWithTheCause(String text, String changed, String cause) {
    String certificate = certify(Puzzle.fresh(Rule.TOGGLE, 3)).toString();

    assertThat(verdict(certificate.replace(text, changed))).startsWith(REFUSED).contains(cause);
  }

  @Test
  void aWeakerClaimIsConfirmedAsARangeHoweverTheDocumentIsLaidOut() {
    ObjectNode certificate = certify(Puzzle.fresh(Rule.TOGGLE, 3)).put("lowerBound", 7);

    assertThat(verdict("\uFEFF" + certificate.toPrettyString().replace("\n", "\r\n") + "\r\n"))
        .isEqualTo("between 7 and 8");
    assertThat(verdict(certificate.putNull("route"))).isEqualTo("at least 7");
  }

  @Test
  void waitingChangesNoBoundAndCountsAsAMove() {
    ObjectNode certificate =
        (ObjectNode) client.post("/qbert/certificate", "{'rows': 3, 'mayWait': true}").ok();
    String route = certificate.get("route").asString();
    ((ObjectNode) certificate.get("position")).put("mayWait", true);

    assertThat(verdict(certificate)).isEqualTo("shortest: 8");
    assertThat(verdict(certificate.put("route", "W " + route))).isEqualTo("between 8 and 9");
  }

  /** Each line has a verdict, and a certificate that a released service wrote. */
  @ParameterizedTest(name = "{index}: {0}")
  @CsvFileSource(
      resources = "/released/certificates.txt",
      delimiter = '|',
      maxCharsPerColumn = 100_000)
  void aReleasedCertificateStillPasses(String expected, String certificate) {
    assertThat(verdict(certificate)).isEqualTo(expected);
  }

  /** The full search would outgrow its room on this claim, and then give another cause. */
  @Tag("ci")
  @Test
  void aFalseClaimAboutALargePyramidIsRefutedByAScout() {
    ObjectNode certificate = certify(Puzzle.fresh(Rule.TOGGLE, 24)).putNull("route");

    assertThat(verdict(certificate.put("lowerBound", 321))).contains("does not rule out");
  }

  @Test
  void itIsOneFileThatRunsWithAJdkAlone(@TempDir Path folder) throws Exception {
    String arcade = certify(Puzzle.fresh(Rule.TOGGLE, 7)).toString();

    assertThat(run(folder, arcade)).isEqualTo("0 shortest: 36");
    assertThat(run(folder, arcade + " ".repeat(4 << 20))).startsWith("1 ").endsWith("than 4 MiB");
  }

  @ParameterizedTest
  @CsvSource({"/qbert/certificate", "/qbert/model"})
  void whatCountsHopsWithoutTheirOrderRefusesEnemies(String route) {
    String avoid = "{'avoid': [{'hop': 0, 'cube': {'row': 1, 'col': 0}}]}";
    String enemies = "{'enemies': [{'path': [{'row': 2, 'col': 0}]}]}";

    assertThat(client.post(route, enemies).expect(422).body()).contains("/enemies", "their order");
    assertThat(client.post(route, avoid).expect(422).body())
        .contains("/avoid", "without their order");
  }

  private ObjectNode certify(Puzzle puzzle) {
    String request = JSON.writeValueAsString(PositionAnswer.of(puzzle));
    return (ObjectNode) client.post("/qbert/certificate", request).ok();
  }

  /** Makes the first end dearer for the ends and cheaper for a band, so the shares still add up. */
  private static void movePrice(ObjectNode certificate, Random random) {
    int amount = random.nextInt(-40_000, 40_000);
    for (String kind : List.of("ends", "band")) {
      JsonNode part =
          certificate
              .get("parts")
              .valueStream()
              .filter(it -> it.get("kind").asString().equals(kind))
              .findFirst()
              .orElseThrow();
      ArrayNode prices = (ArrayNode) part.at("/prices/0");
      prices.set(1, prices.get(1).asInt() + (kind.equals("ends") ? amount : -amount));
    }
  }

  /** A part round any cubes. It is paid nothing, but the search obeys its law. */
  private static void addPart(ObjectNode certificate, String kind, Random random) {
    ObjectNode part = certificate.withArray("parts").addObject().put("kind", kind);
    int rows = certificate.at("/position/rows").asInt();
    for (int row = 0; row < rows; row++) {
      part.withArray("cubes")
          .add(new String(random.ints(row + 1, 0, 2).map(".#"::charAt).toArray(), 0, row + 1));
    }
    part.set("prices", JSON.valueToTree(Collections.nCopies(50, new int[12])));
  }

  /** The copy is paid nothing, so the shares still add up. */
  private static void repeatPart(ObjectNode certificate, int index) {
    ObjectNode copy = (ObjectNode) certificate.get("parts").get(index).deepCopy();
    copy.set("prices", JSON.valueToTree(Collections.nCopies(50, new int[12])));
    certificate.withArray("parts").add(copy);
  }

  /** The exit status and the output. */
  private static String run(Path folder, String document) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("certificate.json"), document);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process check =
        new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", Checker.SOURCE, file.toString())
            .start();
    String output = new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return check.waitFor() + " " + output.strip();
  }
}
