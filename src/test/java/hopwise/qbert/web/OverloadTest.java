package hopwise.qbert.web;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.service.Caller;
import hopwise.qbert.service.JobKey;
import hopwise.qbert.service.PlanService;
import hopwise.qbert.web.Client.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A service with small limits and no worker, so that its queue only fills. */
class OverloadTest {
  private static final String LONG_LANE = "hopwise_search_requests{lane=\"long\"}";

  @AutoClose
  private static final RunningService SERVICE =
      RunningService.start(
          Map.of(
              "hopwise.search.threads",
              "1",
              "hopwise.search.max-long",
              "2",
              "hopwise.search.max-quick-hints",
              "2",
              "hopwise.search.default-wait",
              "60s",
              "hopwise.jobs.threads",
              "0",
              "hopwise.jobs.max-queued",
              "1"));

  private final Client client = new Client(SERVICE.url());
  private final HoldingPlanner planner = SERVICE.bean(HoldingPlanner.class);
  private String waiting = "none";

  @AfterEach
  void emptyTheQueue() {
    client.delete("/qbert/jobs/" + waiting);
    planner.hold(true);
  }

  @Test
  void aFullQueueRefusesNewJobsButNotRetriesOrPlans() {
    accept(client.post("/qbert/jobs", "{}", "Idempotency-Key", "first"));
    client.awaitMetric("hopwise_jobs_queued", 1);

    Reply refused = client.post("/qbert/jobs", "{}").expectProblem(503, "busy");
    assertThat(refused.header("Retry-After")).isEqualTo("5");
    client.post("/qbert/plan", "{}", "Prefer", "respond-async").expectProblem(503, "busy");
    client.post("/qbert/jobs", "{}", "Idempotency-Key", "first").expect(202);

    for (String wait : List.of("wait=0", "wait=1")) {
      JsonNode best = client.post("/qbert/plan", Client.ENDLESS, "Prefer", wait).ok();
      assertThat(best.path("status").asString()).isEqualTo("FEASIBLE");
      assertThat(best.path("reason").asString()).contains("1 jobs are waiting");
    }
  }

  @Test
  void aPlanThatBecameAJobKeepsItsRouteEvenIfNoWorkerEverTakesIt() {
    JsonNode job = accept(client.post("/qbert/plan", Client.ENDLESS, "Prefer", "wait=1"));
    assertThat(job.path("state").asString()).isEqualTo("QUEUED");
    JsonNode cancelled = client.cancel(waiting);
    assertThat(cancelled.path("state").asString()).isEqualTo("CANCELLED");
    assertThat(cancelled.at("/result/reason").asString()).contains("cancelled");
    Client.assertNoWorse(cancelled, job);
  }

  @Test
  void withTheLongLaneFullQuickWorkIsAnsweredAndLongWorkIsDeferredOrRefused() {
    List<CompletableFuture<Reply>> slow = fill("/qbert/plan", 24);
    client.awaitMetric(LONG_LANE, 2);

    client.post("/qbert/hints", Client.ENDLESS).expectProblem(503, "busy");
    client.post("/qbert/plan", Client.held(24, 100)).expectProblem(503, "busy");
    accept(client.post("/qbert/plan", Client.ENDLESS));
    assertThat(client.post("/qbert/plan", "{'rows': 5}").ok().path("length").asInt()).isEqualTo(23);
    assertThat(client.post("/qbert/hints", "{'rows': 4}").ok().path("proved").asBoolean()).isTrue();

    planner.hold(false);
    assertThat(slow).allMatch(plan -> plan.join().ok().path("length").isNumber());
  }

  @Test
  void hardHintsThatLookedQuickLeaveTheirLaneToEasyOnes() {
    List<CompletableFuture<Reply>> hard = fill("/qbert/hints", 10);
    client.awaitMetric(LONG_LANE, 2);

    assertThat(client.post("/qbert/hints", "{'rows': 3}").ok().path("length").asInt()).isEqualTo(8);

    planner.hold(false);
    assertThat(hard).allMatch(hints -> hints.join().ok().path("length").isNumber());
  }

  @Test
  void upToSixteenEqualRequestsShareOneSearch() {
    int before = planner.searches();
    Query query =
        new Query(
            PuzzleText.fresh(Rule.ONCE, 24).end(9, 4).build(),
            Algorithm.AUTO,
            Duration.ofMinutes(1));
    List<CompletableFuture<PlanService.PlanOrJob>> plans =
        IntStream.range(0, 17)
            .mapToObj(i -> "client " + i)
            .map(name -> new Caller(name, new CompletableFuture<>()))
            .map(
                caller ->
                    SERVICE
                        .bean(PlanService.class)
                        .plan(query, query.timeLimit(), caller, JobKey.NONE))
            .toList();
    planner.hold(false);

    assertThat(plans)
        .filteredOn(plan -> !plan.join().plan().stats().cached())
        .containsExactly(plans.get(0), plans.get(16));
    assertThat(planner.searches()).isEqualTo(before + 2);
  }

  /** Two unequal requests, whose searches are held until the test lets them go. */
  private List<CompletableFuture<Reply>> fill(String path, int rows) {
    return Stream.of(59_998, 59_999)
        .map(
            millis ->
                CompletableFuture.supplyAsync(
                    () -> client.post(path, Client.held(rows, millis)),
                    task -> new Thread(task).start()))
        .toList();
  }

  private JsonNode accept(Reply reply) {
    waiting = reply.expect(202).json().path("id").asString();
    return reply.json();
  }
}
