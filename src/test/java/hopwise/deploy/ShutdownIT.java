package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.web.Client;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("ci")
class ShutdownIT {
  @Test
  void aShutdownAnswersItsLastRequestAndHandsBackItsJobWhileLoggingJson() throws IOException {
    Map<String, String> settings =
        Map.of(
            "hopwise.jobs.heartbeat", "10m",
            "logging.structured.format.console", "ecs",
            "logging.level.hopwise.access", "debug");
    try (ServiceProcess service = new ServiceProcess(settings)) {
      Client client = service.client();
      String id = client.submit(Client.ENDLESS);
      JsonNode before = client.awaitRoute(id);
      CompletableFuture<Client.Reply> last =
          CompletableFuture.supplyAsync(
              () ->
                  client.post(
                      "/qbert/plan", Client.ENDLESS, "Prefer", "wait=60", "X-Request-Id", "last"));
      client.awaitMetric("hopwise_search_requests{lane=\"long\"}", 1);
      service.terminate();
      String deferred = last.join().expect(202).json().path("id").asString();

      assertThat(service.log()).allMatch(line -> line.startsWith("{"));
      assertThat(service.log()).anyMatch(line -> line.contains("\"requestId\":\"last\""));
      assertThat(service.log())
          .anyMatch(line -> line.contains("/qbert/jobs/" + id.substring(0, 8)))
          .noneMatch(line -> line.contains(id));

      // No missed heartbeat revives the job this soon: only a hand-back does.
      service.launch();
      service.client().awaitMetric("hopwise_jobs_running", 2);
      assertThat(client.job(deferred).path("state").asString()).isEqualTo("RUNNING");
      Client.assertNoWorse(client.cancel(id), before);
    }
  }

  @Test
  void aPlanThatWentOnAsAJobOutlivesAKill() throws IOException {
    try (ServiceProcess service = new ServiceProcess(Map.of("hopwise.jobs.heartbeat", "500ms"))) {
      Client client = service.client();
      String id =
          client
              .post("/qbert/plan", Client.ENDLESS, "Prefer", "wait=1")
              .expect(202)
              .json()
              .path("id")
              .asString();
      JsonNode before = client.awaitRoute(id);

      service.kill();
      service.launch();

      Client.patiently()
          .until(() -> service.client().metric("hopwise_search_memory_used_bytes") > 0);
      Client.assertNoWorse(client.cancel(id), before);
    }
  }
}
