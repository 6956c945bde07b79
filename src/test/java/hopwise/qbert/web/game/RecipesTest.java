package hopwise.qbert.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs the manual's recipes in order. Each is a request with at most one header, a blank line, and
 * a part of its answer. In a path, {@code {id}} stands for the latest job's id.
 */
@ExtendWith(RunningService.Shared.class)
class RecipesTest {
  private static final Pattern RECIPE =
      Pattern.compile(
          "```http\n(GET|POST) (\\S+)\n(?:([\\w-]+): (\\S+)\n)?(.*?)\n(\\{.*?)```", Pattern.DOTALL);

  @Test
  void everyRecipeGetsTheAnswerThatItShows(RunningService service) throws IOException {
    String page = Files.readString(Path.of("docs", "recipes.md"));
    List<MatchResult> recipes = RECIPE.matcher(page).results().toList();
    assertThat(recipes).isNotEmpty().hasSize(page.split("```", -1).length / 2);

    Client client = new Client(service.url());
    String id = "";
    for (MatchResult recipe : recipes) {
      String path = recipe.group(2).replace("{id}", id);
      String[] header =
          recipe.group(3) == null ? new String[0] : new String[] {recipe.group(3), recipe.group(4)};
      JsonNode answer = client.send(recipe.group(1), path, recipe.group(5), header).json();
      id = answer.path("id").asString(id);
      JsonNode shown = JsonMapper.shared().readTree(recipe.group(6));
      assertThat(cutDown(answer, shown)).as("%s gave %s", path, answer).isEqualTo(shown);
    }
  }

  /** The answer with only the fields that are shown, and only the first objects of an array. */
  private static JsonNode cutDown(JsonNode answer, JsonNode shown) {
    if (shown.isObject()) {
      ObjectNode kept = JsonMapper.shared().createObjectNode();
      shown.forEachEntry((name, value) -> kept.set(name, cutDown(answer.path(name), value)));
      return kept;
    } else if (shown.path(0).isObject()) {
      ArrayNode kept = JsonMapper.shared().createArrayNode();
      shown.forEach(item -> kept.add(cutDown(answer.path(kept.size()), item)));
      return kept;
    }
    return answer;
  }
}
