package hopwise.deploy;

import static java.net.http.HttpRequest.BodyPublishers.noBody;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.core.env.Environment;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the service with the manifest's settings; {@code .ci/check-kubernetes} checks its form. */
class KubernetesTest {
  @Test
  void theProbesAnswerTheMetricsStayPrivateAndAnIngressIsBelieved() throws IOException {
    String manifest = Files.readString(Path.of("src/deploy/kubernetes.yaml"));
    JsonNode objects = JsonMapper.shared().valueToTree(new Yaml().loadAll(manifest).iterator());
    JsonNode container = objects.at("/0/spec/template/spec/containers/0");
    assertThat(objects.at("/1/spec/ports").findValuesAsString("targetPort")).containsOnly("http");

    try (RunningService service = RunningService.start(onLoopback(container.get("env")))) {
      String port = service.bean(Environment.class).getProperty("local.management.port");
      Client management = new Client(URI.create("http://127.0.0.1:" + port));
      assertThat(container.findValues("httpGet"))
          .hasSize(3)
          .allSatisfy(probe -> management.get(probe.get("path").asString()).expect(200));
      management.get("/actuator/prometheus").expect(200);
      assertThat(service.get("/actuator/prometheus").statusCode()).isEqualTo(404);

      String[] ingress = {"X-Forwarded-Proto", "https", "X-Forwarded-Host", "example.com"};
      assertThat(
              service
                  .send("POST", "/qbert/jobs", noBody(), ingress)
                  .headers()
                  .firstValue("Location"))
          .hasValueSatisfying(job -> assertThat(job).startsWith("https://example.com/qbert/jobs/"));
    }
  }

  /** The variables as settings, with this test's address standing for the pods' first range. */
  private static Map<String, String> onLoopback(JsonNode variables) {
    Map<String, String> settings = new HashMap<>();
    for (JsonNode variable : variables) {
      if (variable.has("value")) {
        settings.put(
            variable.get("name").asString().toLowerCase(Locale.ROOT).replace('_', '.'),
            variable.get("value").asString().replace("10.0.0.0/8", "127.0.0.1"));
      }
    }
    assertThat(settings).containsKey("hopwise.proxies.trusted");
    settings.replace("management.server.port", "0");
    settings.put("management.server.address", "127.0.0.1");
    return settings;
  }
}
