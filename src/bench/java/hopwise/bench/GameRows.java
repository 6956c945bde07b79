package hopwise.bench;

import static hopwise.bench.Figures.time;
import static org.springframework.util.Assert.state;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What games and agents ask on 7 rows: plans with {@code avoid}, counts, reviews and batches. */
final class GameRows {
  private static final int GAME_HOPS = 60;
  private static final int BATCH = 10_000;
  private static final int WARM_UP_BATCH = 2000;

  private final Report report;
  private final Client client;

  /** Plays the games in this process, so that the service has seen none of their positions. */
  private final Planner player = new Planner(MemoryPool.forHeap(Runtime.getRuntime().maxMemory()));

  /** The little of a batch's answer that is checked. All of it would fill the heap as a tree. */
  private record Labels(List<Label> results) {}

  private record Label(Set<String> best) {}

  private record BatchTimes(double together, double singly) {}

  private GameRows(Report report, Client client) {
    this.report = report;
    this.client = client;
  }

  static void measure(Report report) throws Exception {
    try (Server server = Server.withSettings()) {
      GameRows rows = new GameRows(report, server.client());
      rows.batch();
      rows.count();
      rows.review();
      rows.avoid();
    }
  }

  private void batch() {
    label(positions(new Random(0), WARM_UP_BATCH));
    BatchTimes times = label(positions(new Random(1), BATCH));
    report.faster(
        Figures.count(BATCH) + " positions with hints, in one batch",
        times.together(),
        "a request each",
        times.singly(),
        2);
  }

  /** Asks for the best hops in both ways, which must agree. */
  private BatchTimes label(List<JsonNode> positions) {
    ObjectNode request = JsonMapper.shared().createObjectNode().put("hints", true);
    request.putArray("requests").addAll(positions);
    Client.Answer batch = client.search("/qbert/batch", request, 60_000);
    List<Label> labels = JsonMapper.shared().readValue(batch.text(), Labels.class).results();
    double singly = 0;
    for (int i = 0; i < positions.size(); i++) {
      Client.Answer hints = client.post("/qbert/hints", positions.get(i));
      singly += hints.millis();
      state(
          bestOf(hints.json()).equals(labels.get(i).best()), "two labels for " + positions.get(i));
    }
    return new BatchTimes(batch.millis(), singly);
  }

  private static Set<String> bestOf(JsonNode hints) {
    return hints
        .path("hops")
        .valueStream()
        .filter(hint -> hint.path("length").equals(hints.path("length")))
        .map(hint -> hint.path("direction").asString())
        .collect(Collectors.toSet());
  }

  private void count() {
    ObjectNode fresh = Client.request(Puzzle.fresh(Rule.TOGGLE, 7));
    Sample millis = new Sample();
    for (int run = 0; run < 11; run++) {
      Client.Answer answer = client.post("/qbert/solutions", fresh);
      state(answer.json().path("count").asString().equals("12704"), "a wrong count");
      millis.add(answer.millis());
    }
    report.row(
        "Counting the 12,704 shortest routes of the arcade's pyramid",
        millis.medianAndSlowest(),
        Target.within("median", millis.median(), 1000));
  }

  private void review() {
    for (int warmUp = -50; warmUp < 0; warmUp++) {
      reviewMillis(Positions.fresh(7, warmUp), warmUp);
    }
    double slowest =
        Sample.of(
                Positions.fresh(7),
                fresh -> Sample.of(11, seed -> reviewMillis(fresh, seed)).median())
            .max();
    report.row(
        "Reviewing a %d-hop game, under the slowest rule".formatted(GAME_HOPS),
        "median " + time(slowest),
        Target.within("median", slowest, 100));
  }

  private double reviewMillis(Puzzle fresh, int seed) {
    String route = game(fresh, new Random(seed)).notation();
    Client.Answer answer = client.post("/qbert/review", Client.request(fresh).put("route", route));
    state(answer.json().path("proved").asBoolean(), "an unproved review");
    state(answer.json().path("hops").size() == GAME_HOPS, "a short review");
    return answer.millis();
  }

  /** The negative seeds warm the search up. */
  private void avoid() {
    Sample plain = new Sample();
    Sample avoiding = new Sample();
    for (int seed = -200; seed < 200; seed++) {
      Puzzle puzzle = RandomPuzzles.mixed(seed, 7, 2);
      Result free = client.plan(puzzle);
      if (free.hasRoute()) {
        Result hunted =
            client.plan(Client.request(RandomPuzzles.withHazards(seed, puzzle, 2)), 200);
        state(hunted.length() >= free.length(), "enemies made a route shorter");
        if (seed >= 0) {
          plain.add(free.searchMillis());
          avoiding.add(hunted.searchMillis());
        }
      }
    }
    report.slower(
        "The median search alone, with 16 hops of two enemies in `avoid`",
        avoiding.median(),
        "without them",
        plain.median(),
        20);
  }

  /** Different positions from games under every rule, as an agent meets them. */
  private List<JsonNode> positions(Random random, int count) {
    Set<JsonNode> positions = new LinkedHashSet<>();
    for (int games = 0; positions.size() < count; games++) {
      Puzzle puzzle = Positions.fresh(7, games);
      for (Hop hop : game(puzzle, random).hops()) {
        positions.add(Client.request(puzzle).retain("rule", "colours", "start"));
        puzzle = puzzle.afterPlayed(Route.of(hop));
      }
    }
    return positions.stream().limit(count).toList();
  }

  /** Sixty hops by a player who hops at random a third of the time, and never finishes sooner. */
  private Route game(Puzzle start, Random random) {
    List<Hop> hops = new ArrayList<>();
    Puzzle puzzle = start;
    while (hops.size() < GAME_HOPS) {
      Hop hop = random.nextInt(3) == 0 ? Hop.DIAGONALS.get(random.nextInt(4)) : bestHop(puzzle);
      Replay made = Replay.of(puzzle, Route.of(hop));
      if (made.legal() && !made.solved()) {
        hops.add(hop);
        puzzle = made.rest();
      }
    }
    return new Route(hops);
  }

  private Hop bestHop(Puzzle puzzle) {
    Plan plan = player.plan(puzzle, Algorithm.AUTO, new Budget(Duration.ofSeconds(5)));
    return Objects.requireNonNull(plan.route()).hops().get(0);
  }
}
