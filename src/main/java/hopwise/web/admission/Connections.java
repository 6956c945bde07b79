package hopwise.web.admission;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ProtocolHandler;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Sets up the parts of Tomcat that admission needs and for which Spring Boot has no setting. */
@Component
class Connections implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
  private final Limits limits;
  private volatile @Nullable ProtocolHandler server;

  Connections(Limits limits) {
    this.limits = limits;
  }

  /** Whether two thirds of the server's threads are idle. Virtual threads are never short. */
  boolean hasThreadsToSpare() {
    return !(server != null && server.getExecutor() instanceof ThreadPoolExecutor pool)
        || pool.getSubmittedCount() < pool.getMaximumPoolSize() / 3;
  }

  @Override
  public void customize(ConfigurableTomcatWebServerFactory tomcat) {
    tomcat.addConnectorCustomizers(
        connector -> {
          server = connector.getProtocolHandler();
          connector.setProperty("disableUploadTimeout", "false");
          connector.setProperty("connectionUploadTimeout", "" + limits.stall().toMillis());
          // A connection holds these before any filter sees it, so they must be small.
          connector.setProperty("socket.appReadBufSize", "2048");
          connector.setProperty("socket.appWriteBufSize", "4096");
        });
    tomcat.addEngineValves(
        new ValveBase(true) {
          @Override
          public void invoke(Request request, Response response)
              throws IOException, ServletException {
            request.setAttribute(HangUps.CONNECTION, request.getCoyoteRequest());
            getNext().invoke(request, response);
          }
        });
  }
}
