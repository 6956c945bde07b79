package hopwise.deploy;

import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real Traefik that strips a prefix, and does nothing else for the service. */
public final class Traefik implements AutoCloseable {
  private static final String ROUTES =
      """
      http:
        routers:
          hopwise: {rule: 'PathPrefix(`%1$s`)', middlewares: [strip], service: hopwise}
        middlewares:
          strip: {stripPrefix: {prefixes: ['%1$s']}}
        services:
          hopwise: {loadBalancer: {servers: [{url: '%2$s'}]}}
      """;

  private final URI url;
  private final Proxy proxy;

  public Traefik(String prefix, URI service) throws IOException {
    Path program = Parts.program("traefik", List.of());
    Path folder = Parts.newFolder("traefik");
    Path routes =
        Files.writeString(folder.resolve("routes.yml"), ROUTES.formatted(prefix, service));
    int port = Parts.freePort();
    url = URI.create("http://127.0.0.1:" + port + prefix);
    proxy =
        Proxy.start(
            folder,
            port,
            program.toString(),
            "--global.checkNewVersion=false",
            "--global.sendAnonymousUsage=false",
            "--entryPoints.web.address=127.0.0.1:" + port,
            "--entryPoints.web.transport.lifeCycle.graceTimeOut=1s",
            "--providers.file.filename=" + routes);
    // It listens before it has read its routes.
    Client.patiently().untilAsserted(() -> new Client(url).get("/actuator/health").expect(200));
  }

  /** The service's root through Traefik, without a trailing slash. */
  public URI url() {
    return url;
  }

  @Override
  public void close() {
    proxy.close();
  }
}
