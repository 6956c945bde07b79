package hopwise.web.admission;

import hopwise.capacity.Shares;
import hopwise.web.ops.Clients;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import hopwise.web.problem.Problems;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.FilterChain;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.apache.commons.io.IOUtils;
import org.apache.coyote.CloseNowException;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Admits a request before its body is read, and lets go when its answer is written. Clients share
 * two things by the rule of {@link Shares}: the heap that their requests {@linkplain Holding hold},
 * and the server's threads, which a slow sender or reader keeps. A small lookup whose body has
 * arrived takes neither, since it is answered as quickly as it could be refused.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 200)
class Admission extends HttpFilter implements ServletRequestListener {
  private final Routes routes;
  private final Limits limits;
  private final Connections connections;
  private final Shares memory;
  private final Shares threads;

  Admission(
      Routes routes,
      Limits limits,
      Connections connections,
      TomcatServerProperties tomcat,
      MeterRegistry meters) {
    this.connections = connections;
    this.routes = routes;
    this.limits = limits;
    memory = new Shares(limits.bulkMemory().toBytes());
    // The other half serves lookups and refusals, and writes the answers that come later.
    threads = new Shares(tomcat.getThreads().getMax() / 2);
    Gauge.builder("hopwise.bulk.memory.used", memory::used).baseUnit("bytes").register(meters);
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    String client = Clients.of(request);
    Holding holding = new Holding(memory, client, routes.of(request), limits);
    request.setAttribute(Holding.ATTRIBUTE, holding);
    Admitted admitted = new Admitted(request, holding);
    boolean counted = !admitted.isArrivedLookup();
    if (counted && !threads.take(client, 1)) {
      refuse("threads (server.tomcat.threads.max)", response);
      leaveRest(request, response);
      return;
    }
    try {
      if (holding.admit(request.getContentLengthLong())) {
        chain.doFilter(admitted, response);
      } else {
        refuse(Holding.MEMORY, response);
      }
      leaveRest(request, response);
    } finally {
      if (counted) {
        threads.giveBack(client, 1);
      }
    }
  }

  /** Called however the request ends, also if its answer came later or its client went. */
  @Override
  public void requestDestroyed(ServletRequestEvent end) {
    if (end.getServletRequest().getAttribute(Holding.ATTRIBUTE) instanceof Holding holding) {
      holding.letGo();
    }
  }

  static ProblemException busy(String scarce) {
    String detail = "other requests leave this client no more " + scarce;
    return new ProblemException(ProblemType.BUSY, detail).retryAfter(Duration.ofSeconds(2));
  }

  private static void refuse(String scarce, HttpServletResponse response) throws IOException {
    ProblemException busy = busy(scarce);
    busy.getHeaders().toSingleValueMap().forEach(response::setHeader);
    Problems.send(busy.getBody(), response);
  }

  /**
   * After an answer, Tomcat reads what is left of the body, so that a client that is still sending
   * sees that answer. Nothing counts the thread that waits for it, so when threads are short the
   * connection is closed instead. Tomcat closes one whose read has failed by itself.
   */
  private void leaveRest(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    ServletInputStream rest = request.getInputStream();
    if (rest.isFinished() || request.getAttribute(RequestDispatcher.ERROR_EXCEPTION) != null) {
      return;
    }
    if (request.isAsyncStarted()) {
      // This filter does not run again for an answer that comes later, so read the rest now.
      IOUtils.skip(rest, limits.body().toBytes());
    }
    if (!rest.isFinished() && (request.isAsyncStarted() || !connections.hasThreadsToSpare())) {
      response.flushBuffer();
      throw new CloseNowException("the rest of the body is not wanted");
    }
  }
}
