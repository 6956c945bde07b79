package hopwise.web.ops;

import hopwise.web.problem.ProblemType;
import hopwise.web.problem.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsProcessor;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.cors.DefaultCorsProcessor;

/**
 * Adds the CORS headers before any route runs, so that errors carry them too. Only a preflight is
 * ever refused. Other requests are served whatever their origin, because behind a gateway the
 * playground's own requests can seem to come from another one.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 100)
class CrossOriginFilter extends HttpFilter {
  private final CorsConfiguration allowed = new CorsConfiguration();
  private final CorsProcessor processor =
      new DefaultCorsProcessor() {
        @Override
        protected void rejectRequest(ServerHttpResponse unanswered) {}
      };

  CrossOriginFilter(CorsSettings settings) {
    allowed.setAllowedOriginPatterns(settings.origins());
    allowed.setAllowedMethods(List.of("GET", "HEAD", "POST", "DELETE"));
    allowed.addAllowedHeader(CorsConfiguration.ALL);
    allowed.setExposedHeaders(
        List.of(
            HttpHeaders.LOCATION, HttpHeaders.RETRY_AFTER, "X-Request-Id", "Preference-Applied"));
    allowed.setMaxAge(Duration.ofHours(1));
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    boolean granted = processor.processRequest(allowed, request, response);
    // A real preflight has no body. One with a body can keep a thread busy, so it goes on to
    // Admission like any other request.
    if (!CorsUtils.isPreFlightRequest(request) || !request.getInputStream().isFinished()) {
      chain.doFilter(request, response);
    } else if (!granted) {
      String detail = "the origin is not in hopwise.cors.origins, or no route takes the method";
      Problems.send(ProblemType.CORS_REFUSED.problem(detail), response);
    }
  }
}
