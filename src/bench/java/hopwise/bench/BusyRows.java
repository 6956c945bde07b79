package hopwise.bench;

import static org.springframework.util.Assert.state;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** One client's plain plans, while another client floods the service with long searches. */
final class BusyRows {
  private static final int TIMED_SECONDS = 8;
  private static final int JOBS = 4;

  /** Random colours under {@code CYCLE} are the hardest kind of position, so its searches last. */
  private static final String HARD_POSITION =
      """
      {"rule": "CYCLE", "start": {"row": 7, "col": 6}, "colours": [
        "1", "20", "000", "1001", "10000", "111102", "2220202", "01220122", "011121221", "1011121200",
        "20020012021", "111101112010", "0210022022112", "02102122201222", "212010121000000",
        "2200102112101222", "00022202001011122", "121210220210002102", "0100212210020110221",
        "00020221112200222000", "011111002210002212000", "1211111211221120002002",
        "00200021122000100211001", "021222120221202220020202"]}
      """;

  private BusyRows() {}

  static void measure(Report report) throws Exception {
    try (Server server = Server.withoutCache()) {
      Positions.warmUp(server.client());
      Sample idle = plainPlans(server.client());
      String beside = "idle: " + idle.medianAnd(99);

      List<String> levels = KnownLevel.hard().stream().map(it -> it.request().toString()).toList();
      Sample hinted =
          plainPlansBeside(server, () -> server.load("/qbert/hints", levels, TIMED_SECONDS + 2));
      report.row(
          "A random 7-row plan, beside 16 hints at once on the hard levels",
          hinted.medianAnd(99),
          beside,
          new Target(
              "median within 3× the idle one, plus 20 ms",
              hinted.median() <= 3 * idle.median() + 20));

      ObjectNode slow = (ObjectNode) JsonMapper.shared().readTree(HARD_POSITION);
      for (int job = 0; job < JOBS; job++) {
        server.client(1).search("/qbert/jobs", slow, 600_000);
      }
      Map<String, List<String>> plans =
          Map.of("/qbert/plan", List.of(slow.put("timeLimitMillis", 5000).toString()));
      Sample crowded = plainPlansBeside(server, () -> server.wrk(plans, 300, TIMED_SECONDS + 2));
      report.row(
          "The same, beside %d long jobs and 300 long plans at once".formatted(JOBS),
          crowded.medianAnd(99),
          beside,
          Target.NONE);
    }
  }

  /** The flood gets a second to build up, and must stop by itself after the timed plans. */
  private static Sample plainPlansBeside(Server server, Callable<?> flood) throws Exception {
    FutureTask<?> running = new FutureTask<>(flood);
    new Thread(running).start();
    Thread.sleep(1000);
    Sample millis = plainPlans(server.client());
    running.get();
    return millis;
  }

  private static Sample plainPlans(Client client) {
    Sample millis = new Sample();
    Instant end = Instant.now().plusSeconds(TIMED_SECONDS);
    for (int seed = 0; Instant.now().isBefore(end); seed++) {
      Result plan = client.plan(Positions.small(seed));
      state(plan.proved(), "a plain plan came without its proof");
      millis.add(plan.millis());
    }
    return millis;
  }
}
