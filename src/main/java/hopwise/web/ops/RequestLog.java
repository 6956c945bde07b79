package hopwise.web.ops;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Gives each request an id, in its answer and its log lines, and logs the request when it ends. If
 * the client sent an id of its own that is safe to log, that id is used. The trace id of a W3C
 * {@code traceparent} header is logged too.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class RequestLog extends OncePerRequestFilter implements ServletRequestListener {
  private static final Logger ACCESS = LoggerFactory.getLogger("hopwise.access");
  private static final String ENTRY = Entry.class.getName();
  private static final String HEADER = "X-Request-Id";
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9._-]{1,64}");
  private static final Pattern TRACEPARENT =
      Pattern.compile("(?!ff)[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-[0-9a-f]{16}-[0-9a-f]{2}(-.*)?");

  /** A job's id lets anyone read and delete it, so only its first eight digits are logged. */
  private static final Pattern JOB_ID = Pattern.compile("(\\p{XDigit}{8})(-\\p{XDigit}+){4}");

  /** {@code marks} go on each log line that is written for the request. */
  private record Entry(Map<String, String> marks, long began, HttpServletResponse response) {}

  private final Clients clients;

  RequestLog(ProxySettings proxies) {
    clients = new Clients(proxies);
  }

  /** An asynchronous answer is written on another thread, whose lines need the ids too. */
  @Override
  protected boolean shouldNotFilterAsyncDispatch() {
    return false;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    Entry entry =
        request.getAttribute(ENTRY) instanceof Entry begun ? begun : begin(request, response);
    entry.marks().forEach(MDC::put);
    try {
      chain.doFilter(request, response);
    } finally {
      entry.marks().keySet().forEach(MDC::remove);
    }
  }

  @Override
  public void requestDestroyed(ServletRequestEvent end) {
    if (ACCESS.isDebugEnabled()
        && end.getServletRequest() instanceof HttpServletRequest request
        && request.getAttribute(ENTRY) instanceof Entry entry) {
      long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - entry.began());
      String path = JOB_ID.matcher(request.getRequestURI()).replaceAll("$1...");
      int status = entry.response().getStatus();
      entry.marks().forEach(MDC::put);
      ACCESS.debug(
          "{} {} {} {}ms {}", request.getMethod(), path, status, millis, Clients.of(request));
      entry.marks().keySet().forEach(MDC::remove);
    }
  }

  private Entry begin(HttpServletRequest request, HttpServletResponse response) {
    clients.identify(request);
    String given = request.getHeader(HEADER);
    String id = given != null && PLAIN.matcher(given).matches() ? given : newId();
    response.setHeader(HEADER, id);
    Matcher trace = TRACEPARENT.matcher(String.valueOf(request.getHeader("traceparent")));
    Map<String, String> marks =
        trace.matches()
            ? Map.of("requestId", id, "traceId", trace.group(1))
            : Map.of("requestId", id);
    Entry entry = new Entry(marks, System.nanoTime(), response);
    request.setAttribute(ENTRY, entry);
    return entry;
  }

  private static String newId() {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    HexFormat hex = HexFormat.of();
    return hex.toHexDigits(random.nextLong()) + hex.toHexDigits(random.nextLong());
  }
}
