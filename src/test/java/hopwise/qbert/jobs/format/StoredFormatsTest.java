package hopwise.qbert.jobs.format;

import static hopwise.qbert.search.run.SamplePlans.plan;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Hop;
import hopwise.qbert.Pace;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Proof;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StoredFormatsTest {
  private static final String FIRST =
      """
      {"format":1,"rule":"ONCE","colours":["0","00","000"],"target":["1","11","111"],\
      "start":{"row":0,"col":0},"end":null,"discs":[{"side":"LEFT","row":2},\
      {"side":"RIGHT","row":0},{"side":"LEFT","row":0},{"side":"RIGHT","row":1}],\
      "algorithm":"AUTO","timeLimitMillis":60000}""";

  /** It holds a job's two columns, as a service wrote them in format 3. */
  private static final Path THIRD = Path.of("src/test/resources/stored/format-3");

  private static final Path FOURTH = Path.of("src/test/resources/stored/format-4");

  @Test
  void aJobOfTheThirdFormatKeepsItsEnemiesItsRouteAndTheCubeThatItBlames() throws IOException {
    Puzzle puzzle = StoredRequest.read(Files.readString(THIRD.resolve("request.json"))).puzzle();
    Plan optimal = StoredResult.read(Files.readString(THIRD.resolve("result.json")));
    Plan impossible = StoredResult.read(Files.readString(THIRD.resolve("no-route.json")));

    assertThat(puzzle.enemies()).extracting(Enemy::then).containsExactly(Enemy.Then.values());
    assertThat(puzzle.enemies().get(2).steps().lines()).hasSize(10);
    assertThat(puzzle.mayWait()).isFalse();
    assertThat(puzzle.avoid()).containsExactly(new Hazard(20, new Cube(0, 0)));
    assertThat(Replay.of(puzzle, optimal.route()).solved()).isTrue();
    assertThat(PlainSearch.shortest(puzzle)).hasValue(optimal.lowerBound());
    assertThat(impossible.reasonCube()).isEqualTo(new Cube(2, 2));
  }

  @Test
  void aJobOfTheFourthFormatKeepsItsWaitsAndItsRepeatingPace() throws IOException {
    Puzzle puzzle = StoredRequest.read(Files.readString(FOURTH.resolve("request.json"))).puzzle();
    Plan plan = StoredResult.read(Files.readString(FOURTH.resolve("result.json")));

    assertThat(puzzle.enemies().get(0).pace()).isEqualTo(Pace.of(List.of(5, 2, 1), 2));
    assertThat(plan.route().hops()).contains(Hop.WAIT);
    assertThat(Replay.of(puzzle, plan.route()).solved()).isTrue();
  }

  /** Fails if a name in the game changes what is stored. */
  @Test
  void whatIsWrittenIsTheFourthFormatToTheLetter() throws IOException {
    String request = Files.readString(FOURTH.resolve("request.json")).strip();
    String result = Files.readString(FOURTH.resolve("result.json")).strip();

    assertThat(StoredRequest.write(StoredRequest.read(request))).isEqualTo(request);
    assertThat(StoredResult.write(StoredResult.read(result))).isEqualTo(result);
  }

  /** There, a disc was boarded only from the end of its row, upwards and outwards. */
  @Test
  void aDiscOfTheFirstFormatIsBoardedByTheSameOneHopAsInTheFirstRelease() {
    Puzzle puzzle = StoredRequest.read(FIRST).puzzle();
    List<String> boardings = new ArrayList<>();
    for (Disc disc : puzzle.discs()) {
      for (Cube cube : puzzle.colours().cubes()) {
        for (Hop hop : Hop.DIAGONALS) {
          if (hop.from(cube).equals(disc.at())) {
            boardings.add(cube.row() + "," + cube.col() + " " + hop.name());
          }
        }
      }
    }
    assertThat(boardings)
        .containsExactly("2,0 UP_LEFT", "0,0 UP_RIGHT", "0,0 UP_LEFT", "1,1 UP_RIGHT");
    assertThat(puzzle.discsLandOn()).isEqualTo(Cube.APEX);
  }

  @Test
  void everyRequestComesBackEqual() {
    for (int seed = 0; seed < 100; seed++) {
      Puzzle puzzle = RandomPuzzles.withHazards(seed, RandomPuzzles.anywhere(seed, 5, 3), seed % 2);
      Query query =
          new Query(
              RandomPuzzles.withWaitsAndCycles(
                  seed, RandomPuzzles.withEnemies(seed, puzzle, seed % 4)),
              Algorithm.AUTO,
              Duration.ofSeconds(3));
      String json = StoredRequest.write(query);

      assertThat(json).startsWith("{\"format\":4,");
      assertThat(StoredRequest.read(json)).isEqualTo(query);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aResultKeepsItsLimitAndItsProof(Limit limit) {
    Plan plan = plan(50, 30).withBound(32, new Proof("SEARCH", "why")).stoppedBy(limit).because("");
    String json = StoredResult.write(plan);
    assertThat(json).startsWith("{\"format\":4,");
    assertThat(StoredResult.read(json)).isEqualTo(plan);
  }

  @Test
  void aResultOfTheFirstReleaseHasItsLimitInItsReason() {
    Plan plan =
        StoredResult.read(
            """
            {"format": 1, "route": null, "lowerBound": 3, "algorithm": "ASTAR", "expanded": 1,
             "reason": "the time limit ended, with no route found and no proof that there is none",
             "nanos": 1, "cached": false}
            """);
    assertThat(plan.limit()).isEqualTo(Limit.TIME);
    assertThat(plan.proof()).isNull();
  }
}
