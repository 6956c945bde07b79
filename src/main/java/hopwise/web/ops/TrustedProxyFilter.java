package hopwise.web.ops;

import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import hopwise.web.problem.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.catalina.util.NetMaskSet;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ForwardedHeaderFilter;

/** Applies a trusted proxy's {@code X-Forwarded-*} headers, and hides anyone else's. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class TrustedProxyFilter extends HttpFilter {
  private static final Pattern PLAIN_ROOT =
      Pattern.compile("(?i)https?://([\\w.-]+|\\[[0-9a-f:.]+]) (/[\\w.~/-]*)?");

  private final ProblemException badHeaders =
      new ProblemException(
          ProblemType.MALFORMED_REQUEST,
          "an X-Forwarded-Proto, -Host, -Port, -For or -Prefix header is not valid; a prefix starts with a slash and needs no escaping");

  private final NetMaskSet trusted;
  private final ForwardedHeaderFilter apply = new ForwardedHeaderFilter(false);
  private final ForwardedHeaderFilter hide = new ForwardedHeaderFilter(false);

  TrustedProxyFilter(ProxySettings settings) {
    trusted = settings.ranges();
    apply.setUseForwardedPrefix(true);
    hide.setRemoveOnly(true);
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    if (!trusted.contains(request.getRemoteAddr())) {
      hide.doFilter(request, response, chain);
      return;
    }
    request.setAttribute(Problems.REFUSAL, badHeaders);
    apply.doFilter(
        request,
        response,
        (forwarded, answer) -> {
          if (forwarded == request || hasPlainRoot((HttpServletRequest) forwarded)) {
            request.removeAttribute(Problems.REFUSAL);
            chain.doFilter(forwarded, answer);
          } else {
            response.sendError(HttpServletResponse.SC_BAD_REQUEST);
          }
        });
  }

  /**
   * Whether the scheme, host and prefix need no escaping. They are copied into headers and into the
   * OpenAPI document.
   */
  private static boolean hasPlainRoot(HttpServletRequest request) {
    String root =
        request.getScheme() + "://" + request.getServerName() + " " + request.getContextPath();
    return PLAIN_ROOT.matcher(root).matches();
  }
}
