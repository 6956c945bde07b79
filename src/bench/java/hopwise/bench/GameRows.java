package hopwise.bench;

import static hopwise.bench.Report.median;
import static hopwise.bench.Report.require;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What games and agents ask on 7 rows: a count, a review, enemies, and labels in bulk. */
final class GameRows {
  private static final String JSON = "application/json";
  private static final int GAME_HOPS = 60;
  private static final int POSITIONS = 10_000;

  private GameRows() {}

  static void measure(Report report) throws Exception {
    enemies(report);
    try (Server server = Server.fromClassPath()) {
      batch(server, report);
      count(server, report);
      review(server, report);
    }
  }

  private static void count(Server server, Report report) throws Exception {
    List<Double> times = new ArrayList<>();
    for (int round = -10; round < 11; round++) {
      Timed timed = post(server, "/qbert/solutions", "{}");
      require(timed.json().path("count").asString().equals("12704"), "a wrong count");
      if (round >= 0) {
        times.add(timed.millis);
      }
    }
    within(report, "Counting the 12,704 shortest routes of 7 rows", median(times), 1000);
    Timed most =
        post(server, "/qbert/solutions", "{\"rule\": \"TWICE\", \"timeLimitMillis\": 20000}");
    require(most.json().path("complete").asBoolean(), "an incomplete count");
    long routes = Long.parseLong(most.json().path("count").asString());
    report.row("Counting the %,d of `TWICE`".formatted(routes), Report.time(most.millis), "", "");
  }

  /** Games from the fresh pyramid, whose median is taken for each rule. */
  private static void review(Server server, Report report) throws Exception {
    double slowest = 0;
    for (Rule rule : Rule.values()) {
      List<Double> times = new ArrayList<>();
      for (int seed = -30; seed < 11; seed++) {
        Route game = game(Puzzle.fresh(rule, 7), new Random(seed));
        String request = "{\"rule\": \"%s\", \"route\": \"%s\"}".formatted(rule, game.notation());
        Timed timed = post(server, "/qbert/review", request);
        require(timed.json().path("proved").asBoolean(), "an unproved review");
        require(timed.json().path("hops").size() == GAME_HOPS, "a short review");
        if (seed >= 0) {
          times.add(timed.millis);
        }
      }
      slowest = Math.max(slowest, median(times));
    }
    within(report, "Reviewing a 60-hop game, under the slowest rule", slowest, 100);
  }

  private static void enemies(Report report) {
    List<Double> ratios = new ArrayList<>();
    List<Double> plain = new ArrayList<>();
    List<Double> chased = new ArrayList<>();
    for (int seed = -400; seed < 400; seed++) {
      Puzzle puzzle = RandomPuzzles.mixed(seed, 7, 2);
      Result free = Result.of(Planning.plan(puzzle, Algorithm.AUTO, 5));
      if (free.length() < Graph.NEVER) {
        Puzzle hunted = RandomPuzzles.withHazards(seed, puzzle, 2);
        Result avoiding = Result.of(Planning.plan(hunted, Algorithm.AUTO, 1));
        require(avoiding.length() >= free.length(), "enemies made a route shorter");
        if (seed >= 0) {
          plain.add(free.millis());
          chased.add(avoiding.millis());
          ratios.add(avoiding.millis() / free.millis());
        }
      }
    }
    report.row(
        "Two enemies over 16 hops, median",
        Report.time(median(chased)),
        "the plain plan: " + Report.time(median(plain)),
        Report.times(median(ratios)) + " the time",
        "≤ 20×",
        median(ratios) <= 20);
  }

  /** The first round warms both routes up, on other positions. */
  private static void batch(Server server, Report report) throws Exception {
    for (int round = 0; round < 2; round++) {
      List<String> positions = positions(new Random(round), round == 0 ? POSITIONS / 2 : POSITIONS);
      Timed batch =
          post(server, "/qbert/batch", "{\"hints\": true, \"requests\": " + positions + "}");
      List<Label> labels = JsonMapper.shared().readValue(batch.text, Labels.class).results();
      double singly = 0;
      for (int i = 0; i < positions.size(); i++) {
        Timed hints = post(server, "/qbert/hints", positions.get(i));
        singly += hints.millis;
        require(bestOf(hints.json()).equals(labels.get(i).best()), positions.get(i));
      }
      if (round == 1) {
        report.faster(
            "10,000 positions with hints, in one batch", batch.millis, "a request each", singly, 2);
      }
    }
  }

  /** Different positions from games under every rule, as an agent meets them. */
  private static List<String> positions(Random random, int count) {
    Set<String> positions = new LinkedHashSet<>();
    List<Rule> rules = List.of(Rule.values());
    for (int games = 0; positions.size() < count; games++) {
      Puzzle puzzle = Puzzle.fresh(rules.get(games % rules.size()), 7);
      for (Hop hop : game(puzzle, random).hops()) {
        positions.add(
            "{\"rule\": \"%s\", \"colours\": \"%s\", \"start\": {\"row\": %d, \"col\": %d}}"
                .formatted(
                    puzzle.rule(),
                    String.join("/", puzzle.colours().rows()),
                    puzzle.start().row(),
                    puzzle.start().col()));
        puzzle = Replay.of(puzzle, Route.of(hop)).rest();
      }
    }
    return positions.stream().limit(count).toList();
  }

  /** Sixty hops by a player who hops at random a third of the time, and never finishes sooner. */
  private static Route game(Puzzle start, Random random) {
    List<Hop> hops = new ArrayList<>();
    Puzzle puzzle = start;
    while (hops.size() < GAME_HOPS) {
      Hop hop =
          random.nextInt(3) == 0
              ? Hop.DIAGONALS.get(random.nextInt(4))
              : Objects.requireNonNull(Planning.plan(puzzle, Algorithm.AUTO, 5).route())
                  .hops()
                  .get(0);
      Replay made = Replay.of(puzzle, Route.of(hop));
      if (made.legal() && !made.solved()) {
        hops.add(hop);
        puzzle = made.rest();
      }
    }
    return new Route(hops);
  }

  private static Set<String> bestOf(JsonNode hints) {
    return hints
        .path("hops")
        .valueStream()
        .filter(hint -> hint.path("length").equals(hints.path("length")))
        .map(hint -> hint.path("direction").asString())
        .collect(Collectors.toSet());
  }

  private static void within(Report report, String work, double millis, double target) {
    report.row(work, Report.time(millis), "", "", "≤ " + Report.time(target), millis <= target);
  }

  /** An answer, and the time from sending the request to having all its text. */
  private record Timed(String text, double millis) {
    JsonNode json() {
      return JsonMapper.shared().readTree(text);
    }
  }

  /** The little of a batch's answer that is checked. All of it would fill the heap as a tree. */
  private record Labels(List<Label> results) {}

  private record Label(Set<String> best) {}

  private static Timed post(Server server, String path, String body) throws Exception {
    long began = System.nanoTime();
    String answer = server.post(path, JSON, body);
    return new Timed(answer, (System.nanoTime() - began) / 1e6);
  }
}
