package hopwise.qbert.jobs.format;

import static hopwise.qbert.search.run.SamplePlans.plan;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Proof;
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

  @Test
  void aRequestThatFitsTheFirstFormatIsWrittenExactlyAsTheFirstReleaseWroteIt() {
    assertThat(StoredRequest.write(StoredRequest.read(FIRST))).isEqualTo(FIRST);
  }

  /** There, a disc was boarded only from the end of its row, upwards and outwards. */
  @Test
  void aDiscOfTheFirstFormatIsBoardedByTheSameOneHopAsInTheFirstRelease() {
    Puzzle puzzle = StoredRequest.read(FIRST).puzzle();
    List<String> boardings = new ArrayList<>();
    for (Disc disc : puzzle.discs()) {
      for (Cube cube : puzzle.colours().cubes()) {
        for (Hop hop : Hop.values()) {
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
  void everyRequestComesBackEqualAndOnlyNewFeaturesNeedTheSecondFormat() {
    for (int seed = 0; seed < 200; seed++) {
      Puzzle arcade = RandomPuzzles.withDiscs(seed, 5, 3);
      assertThat(roundTrip(arcade)).startsWith("{\"format\":1,");
      assertThat(roundTrip(RandomPuzzles.withEnemies(seed, arcade, 2)))
          .startsWith("{\"format\":2,");
      String anywhere = roundTrip(RandomPuzzles.anywhere(seed, 5, 3));
      assertThat(anywhere.startsWith("{\"format\":2,"))
          .as(anywhere)
          .isEqualTo(anywhere.contains("\"at\"") || anywhere.contains("discsLandOn"));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aResultKeepsItsLimitAndItsProofInTheFirstFormat(Limit limit) {
    Plan plan = plan(50, 30).withBound(32, new Proof("SEARCH", "why")).stoppedBy(limit).because("");
    String json = StoredResult.write(plan);
    assertThat(json).startsWith("{\"format\":1,");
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

  private static String roundTrip(Puzzle puzzle) {
    Query query = new Query(puzzle, Algorithm.AUTO, Duration.ofSeconds(3));
    String json = StoredRequest.write(query);
    assertThat(StoredRequest.read(json)).isEqualTo(query);
    return json;
  }
}
