package hopwise.bench;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import java.io.IOException;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Plans and hints among enemies that leave nothing to chance. */
final class LevelRows {
  private static final int WARM_UP_LEVELS = 40;
  private static final int WARM_UP_MILLIS = 300;
  private static final int SNAKE_LEVELS = 30;
  private static final int HINTED_LEVELS = 10;
  private static final int HINT_MILLIS = 200;

  private final Report report;
  private final Client client;

  private LevelRows(Report report, Client client) {
    this.report = report;
    this.client = client;
  }

  static void tuned(Report report) throws Exception {
    try (Server server = Server.withoutCache()) {
      LevelRows rows = new LevelRows(report, server.client());
      rows.warmUp();
      rows.designed();
      rows.hard();
      rows.snakeAndBall();
      rows.hints();
      rows.waiting();
    }
  }

  static void unseen(Report report) throws Exception {
    try (Server server = Server.withoutCache()) {
      LevelRows rows = new LevelRows(report, server.client());
      rows.warmUp();
      rows.mixed(5, 30);
      rows.mixed(7, 30);
      rows.mixed(12, 10);
      rows.mixed(24, 10);
    }
  }

  private void warmUp() {
    Positions.warmUp(client, 1000);
    for (int seed = -WARM_UP_LEVELS; seed < 0; seed++) {
      client.plan(Client.request(Levels.mixed(7, seed)), WARM_UP_MILLIS);
    }
  }

  private void designed() throws IOException {
    Survey survey = Survey.of(KnownLevel.designed(), level -> level.plan(client));
    report.row(
        survey.size() + " levels of 7 rows with guards and snakes",
        survey.inWords(),
        survey.noneUnknown());
    Sample refusals = survey.only(Result::impossible).millis();
    report.row(
        "Of those, the %d that are `NO_ROUTE`".formatted(refusals.size()),
        refusals.medianAndSlowest(),
        Target.within("median", refusals.median(), 20)
            .and(Target.within("each", refusals.max(), 1000)));
  }

  private void hard() throws IOException {
    Survey survey = Survey.of(KnownLevel.hard(), level -> level.plan(client));
    report.row(
        survey.size() + " hard levels of 5 to 7 rows",
        survey.inWords(),
        survey.proves(21).and(survey.noneUnknown()));
  }

  private void snakeAndBall() {
    Survey survey = Survey.of(Positions.seeded(SNAKE_LEVELS, Levels::snakeAndBall), client::plan);
    report.row(
        SNAKE_LEVELS + " levels of 7 rows with a snake and a ball",
        survey.inWords(),
        survey.proves(29).and(Target.within("median", survey.millis().median(), 30)));
  }

  /** A hint is asked for before each hop of a game that is won. */
  private void hints() {
    Sample millis = new Sample();
    int proved = 0;
    for (Puzzle level : Positions.seeded(HINTED_LEVELS, Levels::snakeAndBall)) {
      JsonNode plan = client.search("/qbert/plan", Client.request(level), 1000).json();
      Puzzle position = level;
      for (JsonNode hop : plan.get("hops")) {
        Client.Answer hints = client.search("/qbert/hints", Client.request(position), HINT_MILLIS);
        millis.add(hints.millis());
        proved += hints.json().get("proved").asBoolean() ? 1 : 0;
        position = position.afterPlayed(Route.of(Hop.valueOf(hop.get("direction").asString())));
      }
    }
    // The number of hints depends on the routes that were found, so the target is a share.
    report.row(
        "%d hints in %d of those games, %d ms each"
            .formatted(millis.size(), HINTED_LEVELS, HINT_MILLIS),
        "%s; %d proved for every hop".formatted(millis.medianAndSlowest(), proved),
        new Target("500 of every 555 proved", 555 * proved >= 500 * millis.size()));
  }

  private void waiting() {
    List<Puzzle> levels =
        Positions.seeded(SNAKE_LEVELS, seed -> Levels.snakeAndBall(seed).withWaiting(true));
    Survey survey = Survey.of(levels, client::plan);
    report.row(
        "Those %d levels with `mayWait`".formatted(SNAKE_LEVELS),
        survey.inWords(),
        survey.proves(27).and(survey.noneUnknown()));
  }

  private void mixed(int rows, int count) {
    Survey survey =
        Survey.of(Positions.seeded(count, seed -> Levels.mixed(rows, seed)), client::plan);
    report.row(
        "%d levels of %d rows with one to three enemies".formatted(count, rows),
        survey.inWords(),
        survey.noneUnknown());
  }
}
