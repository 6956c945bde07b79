package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.play.Plans;
import hopwise.qbert.text.LpText;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** HiGHS solves the exported models, and must find the lengths that the engines do. */
@ExtendWith(RunningService.Shared.class)
class OutsideSolverTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{'rows': 3, 'rule': 'CYCLE'}",
        "{'colours': ['1']}",
        "{'colours': ['0']}",
        "{'rule': 'ONCE', 'colours': ['1', '00'], 'target': ['0', '11']}",
        "{'rows': 4, 'played': 'DL DL', 'discs': [{'side': 'LEFT', 'row': 2}]}"
      })
  void theRoutesModelHasThePlansLength(String request, RunningService service) throws IOException {
    Client client = new Client(service.url());
    JsonNode length = client.post("/qbert/plan", request).ok().path("length");

    Client.Reply model = client.post("/qbert/model", request).expect(200);

    assertThat(model.header("Content-Type")).startsWith("text/plain");
    assertThat(optimum(model.body()))
        .isEqualTo(length.isNumber() ? OptionalInt.of(length.asInt()) : OptionalInt.empty());
  }

  @Test
  void aModelNamesItsPositionAndRelease(RunningService service) {
    Client client = new Client(service.url());
    String request = "{'rows': 2, 'played': 'DL', 'discs': [{'side': 'LEFT', 'row': 1}]}";

    assertThat(client.post("/qbert/model", request).expect(200).body())
        .containsPattern("Hopwise \\d+\\.\\d+.* under TOGGLE")
        .contains("row 1: 10 to 11", "start: row 1, col 0", "the LEFT disc on row 1");
  }

  @Test
  void soDoThoseOfSeededPositionsWithDiscsHolesEndsAndFreeCubes() throws IOException {
    for (int seed = 0; seed < (Boolean.getBoolean("full") ? 400 : 30); seed++) {
      Puzzle puzzle =
          seed % 2 == 0 ? RandomPuzzles.mixed(seed, 4, 3) : RandomPuzzles.anywhere(seed, 4, 3);

      assertThat(optimum(LpText.of(puzzle, "1.0.0")))
          .as("%s", puzzle)
          .isEqualTo(Plans.shortest(puzzle));
    }
  }

  private OptionalInt optimum(String model) throws IOException {
    Files.writeString(folder.resolve("model.lp"), model);
    String highs = Parts.program("highs", List.of()).toString();
    Programs.run(folder, List.of(highs, "--solution_file", "solution", "model.lp"));
    List<String> lines = Files.readAllLines(folder.resolve("solution"));
    assertThat(lines.get(1)).isIn("Optimal", "Infeasible");
    return lines.stream()
        .filter(line -> lines.get(1).equals("Optimal") && line.startsWith("Objective "))
        .mapToInt(line -> (int) Math.round(Double.parseDouble(line.split(" ", -1)[1])))
        .findFirst();
  }
}
