package hopwise.qbert.jobs;

import static hopwise.qbert.web.Client.ENDLESS;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What holds on either database. Clients talk to one replica, and another may do the work. */
abstract class JobSuite {
  private static final String SEARCHES = "hopwise_search_seconds_count";

  abstract Client front();

  abstract Client worker();

  abstract Database database();

  @Test
  void aJobIsAcceptedRunAndKeptForSevenDays() {
    Reply accepted = front().post("/qbert/jobs", "{'level': 5}").expect(202);
    String id = accepted.json().path("id").asString();
    assertThat(accepted.header("Location")).endsWith("/qbert/jobs/" + id);
    assertThat(accepted.header("Retry-After")).isEqualTo("1");

    JsonNode job = front().awaitEnd(id);
    assertThat(job.path("state").asString()).isEqualTo("SUCCEEDED");
    assertThat(job.at("/result/status").asString()).isEqualTo("OPTIMAL");
    assertThat(job.at("/result/hops").size()).isEqualTo(65);
    assertThat(job.at("/progress/lowerBound").asInt()).isEqualTo(65);
    assertThat(job.path("createdAt")).isEqualTo(accepted.json().path("createdAt"));
    assertThat(Duration.between(instant(job, "createdAt"), instant(job, "expiresAt")).toDays())
        .isEqualTo(7);
    assertThat(front().cancel(id)).isEqualTo(job);
  }

  @Test
  void theRequestOfAJobCanBeSentAgainAndItsBudgetIsCapped() {
    String request =
        """
        {'colors': '1/0./010', 'target': '?/1./111', 'level': 1, 'start': {'row': 1, 'col': 0},
         'end': {'x': 0, 'y': 0, 'z': 0}, 'discs': [{'side': 'left', 'row': 2}],
         'algorithm': 'astar', 'timeLimitMillis': 999999999}
        """;
    JsonNode job = front().awaitEnd(front().submit(request));
    assertThat(job.at("/result/status").asString()).isEqualTo("NO_ROUTE");
    assertThat(job.at("/request/timeLimitMillis").asInt()).isEqualTo(600_000);
    JsonNode again = front().awaitEnd(front().submit(job.path("request").toString()));
    assertThat(again.path("request")).isEqualTo(job.path("request"));
  }

  @Test
  void aJobWhoseBudgetEndsSucceedsWithItsBestRoute() {
    JsonNode job = front().awaitEnd(front().submit(Client.held(24, 300)));
    assertThat(job.path("state").asString()).isEqualTo("SUCCEEDED");
    assertThat(job.at("/result/status").asString()).isEqualTo("FEASIBLE");
    assertThat(job.at("/result/reason").asString()).contains("time limit");
  }

  @Test
  void cancellingStopsTheSearchAndKeepsItsBestRoute() {
    String id = front().submit(ENDLESS);
    JsonNode running = front().awaitRoute(id);
    assertThat(running.path("result").isNull()).isTrue();

    JsonNode cancelled = front().cancel(id);
    assertThat(cancelled.path("state").asString()).isEqualTo("CANCELLED");
    Client.assertNoWorse(cancelled, running);
    worker().awaitMetric("hopwise_search_memory_used_bytes", 0);
    assertThat(front().job(id)).isEqualTo(cancelled);
  }

  @Test
  void deletingStopsTheSearchAndForgetsTheJob() {
    String id = front().submit(ENDLESS);
    front().awaitRoute(id);
    double ended = worker().metric(SEARCHES);

    front().delete("/qbert/jobs/" + id).expect(204);
    front().get("/qbert/jobs/" + id).expectProblem(404, "not-found");
    Client.patiently().until(() -> worker().metric(SEARCHES) > ended);
  }

  @Test
  void aPlanThatOutlastsItsWaitGoesOnAsAJobThatIsNeverWorse() {
    JsonNode deferred = front().post("/qbert/plan", ENDLESS, "Prefer", "wait=1").expect(202).json();
    String id = deferred.path("id").asString();
    front().awaitRoute(id);
    Client.assertNoWorse(front().cancel(id), deferred);
  }

  @Test
  void oneKeyGivesOneJobHoweverManyAskAtOnceAndRefusesAnotherRequest() {
    String key = UUID.randomUUID().toString();
    List<CompletableFuture<Reply>> replies =
        IntStream.range(0, 8)
            .mapToObj(i -> i % 2 == 0 ? front() : worker())
            .map(
                client ->
                    CompletableFuture.supplyAsync(
                        () -> client.post("/qbert/jobs", "{}", "Idempotency-Key", key),
                        task -> new Thread(task).start()))
            .toList();
    Reply quoted = front().post("/qbert/jobs", "{'rows': 7}", "Idempotency-Key", '"' + key + '"');
    JsonNode id = quoted.expect(202).json().path("id");
    assertThat(replies).map(reply -> reply.join().expect(202).json().path("id")).containsOnly(id);

    front()
        .post("/qbert/jobs", "{'rows': 5}", "Idempotency-Key", key)
        .expectProblem(422, "idempotency-key-reused");
    front()
        .post("/qbert/jobs", "{}", "Idempotency-Key", "k".repeat(256))
        .expectProblem(400, "malformed-request");
  }

  @Test
  void aKeyBelongsToItsAddressUnlessItIsAUuid() {
    String plain = "order-" + System.nanoTime();
    String uuid = UUID.randomUUID().toString();

    String mine = idFor(plain, "192.0.2.1");
    assertThat(idFor(plain, "192.0.2.1")).isEqualTo(mine);
    assertThat(idFor(plain, "192.0.2.2")).isNotEqualTo(mine);
    assertThat(idFor(uuid, "192.0.2.1")).isEqualTo(idFor(uuid, "192.0.2.2"));
  }

  @Test
  void aJobWhoseRowCannotBeReadIsShownAsFailed() {
    String id = front().submit(ENDLESS);
    front().awaitRoute(id);
    String damage = "update plan_job set request = '{' where id = '" + id + "'";
    database().sql().sql(damage).update();

    JsonNode job = front().job(id);
    assertThat(job.path("state").asString()).isEqualTo("FAILED");
    assertThat(job.path("error").asString()).contains("cannot be read");
    assertThat(job.path("request")).isEqualTo(Client.json("{}"));
    worker().awaitMetric("hopwise_search_memory_used_bytes", 0);
    assertThat(front().cancel(id)).isEqualTo(job);
  }

  @Test
  void aPlanWhoseKeyNamesAJobWithTheSameRequestGetsThatJob() {
    String key = UUID.randomUUID().toString();
    JsonNode job = front().post("/qbert/jobs", "{'rows': 4}", "Idempotency-Key", key).json();

    Reply same = front().post("/qbert/plan", "{'rows': 4}", "Idempotency-Key", key);
    Reply other = front().post("/qbert/plan", "{'rows': 3}", "Idempotency-Key", key);

    assertThat(same.expect(202).json().path("id")).isEqualTo(job.path("id"));
    assertThat(other.ok().path("length").asInt()).isEqualTo(8);
  }

  @Test
  void aSmallJobIsDoneWhileAnotherAddressHoldsEveryWorker() {
    List<String> held = Stream.generate(() -> front().submit(ENDLESS)).limit(4).toList();
    front().awaitRoute(held.get(1));
    Reply small = front().post("/qbert/jobs", "{'rows': 5}", "X-Forwarded-For", "192.0.2.1");
    JsonNode done = front().awaitEnd(small.expect(202).json().path("id").asString());
    assertThat(done.at("/result/status").asString()).isEqualTo("OPTIMAL");
    assertThat(held)
        .map(id -> front().cancel(id).path("state").asString())
        .containsOnly("CANCELLED");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3b241101-e2bb-4255-8caf-4136c566a962", "nonsense", "1'%20or%20'1"})
  void anUnknownIdIsNotFound(String id) {
    String path = "/qbert/jobs/" + id;
    front().get(path).expectProblem(404, "not-found");
    front().post(path + "/cancel", "").expectProblem(404, "not-found");
    front().delete(path).expectProblem(404, "not-found");
  }

  @Test
  void aClientPastItsShareOfTheRoomIsRefusedAndAnotherIsNot() {
    String[] greedy = {"X-Forwarded-For", "192.0.2.77"};
    String id = front().post("/qbert/jobs", "{}", greedy).expect(202).json().path("id").asString();
    front().awaitEnd(id);
    String grow =
        "update job_room set bytes = bytes + %d where client = (select client from plan_job where id = '%s')";

    database().sql().sql(grow.formatted(1_700_000_000, id)).update();
    front().post("/qbert/jobs", "{}", greedy).expectProblem(503, "busy");
    front().post("/qbert/jobs", "{}", "X-Forwarded-For", "192.0.2.78").expect(202);
    database().sql().sql(grow.formatted(-1_700_000_000, id)).update();

    front().delete("/qbert/jobs/" + id).expect(204);
    assertRoomIsCounted(database());
  }

  /** The sums that the triggers keep are those of the jobs that are there. */
  static void assertRoomIsCounted(Database database) {
    String difference =
        """
        select (select sum(bytes) from job_room) - sum(512 + octet_length(request)
          + case when state in ('QUEUED', 'RUNNING') then 32768 else coalesce(octet_length(result), 0) end)
        from plan_job
        """;
    assertThat(database.sql().sql(difference).query(Long.class).single()).isZero();
  }

  private String idFor(String key, String address) {
    Reply job =
        front().post("/qbert/jobs", "{}", "Idempotency-Key", key, "X-Forwarded-For", address);
    return job.expect(202).json().path("id").asString();
  }

  private static Instant instant(JsonNode job, String field) {
    return Instant.parse(job.path(field).asString());
  }
}
