package hopwise.qbert.web;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client.Reply;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A service with small limits and no worker, so that its queue only fills. */
class OverloadTest {
  private static final String LONG_LANE = "hopwise_search_requests{lane=\"long\"}";

  @AutoClose
  private static final RunningService SERVICE =
      RunningService.start(
          Map.of(
              "hopwise.search.threads",
              "3",
              "hopwise.proxies.client-header",
              "X-Client-Id",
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
  void withTheLongLaneFullQuickWorkIsAnsweredAndLongWorkGetsAFirstAnswerOrAJob() {
    List<CompletableFuture<Reply>> slow = fill("/qbert/plan", 24);
    client.awaitMetric(LONG_LANE, 2);

    JsonNode first = client.post("/qbert/plan", Client.held(24, 100)).ok();
    assertThat(first.path("status").asString()).isEqualTo("FEASIBLE");
    accept(client.post("/qbert/plan", Client.ENDLESS, "Prefer", "wait=1"));
    assertThat(client.post("/qbert/plan", "{'rows': 5}").ok().path("length").asInt()).isEqualTo(23);
    assertThat(client.post("/qbert/hints", "{'rows': 4}").ok().path("proved").asBoolean()).isTrue();

    planner.hold(false);
    assertThat(slow).allMatch(plan -> plan.join().ok().path("length").isNumber());
  }

  @Test
  void hardHintsLeaveTheirLaneToEasyOnes() {
    List<CompletableFuture<Reply>> hard = fill("/qbert/hints", 10);
    client.awaitMetric(LONG_LANE, 2);

    assertThat(client.post("/qbert/hints", "{'rows': 3}").ok().path("length").asInt()).isEqualTo(8);

    planner.hold(false);
    assertThat(hard).allMatch(hints -> hints.join().ok().path("length").isNumber());
  }

  @ParameterizedTest
  @ValueSource(strings = {"order-1", "3b241101-e2bb-4255-8caf-4136c566a962"})
  void aNamedClientsKeyIsItsOwnFromAnyAddressAndNobodyElses(String key) {
    String[] headers = {
      "Idempotency-Key", key, "X-Client-Id", "shop", "X-Forwarded-For", "192.0.2.1"
    };
    JsonNode job = accept(client.post("/qbert/jobs", "{}", headers));
    client.cancel(waiting);
    headers[5] = "192.0.2.2";
    assertThat(client.post("/qbert/jobs", "{}", headers).json().path("id"))
        .isEqualTo(job.path("id"));

    for (String other : List.of("studio", "")) {
      headers[3] = other;
      assertThat(accept(client.post("/qbert/jobs", "{}", headers)).path("id"))
          .isNotEqualTo(job.path("id"));
      client.cancel(waiting);
    }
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
