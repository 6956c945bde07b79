package hopwise.web.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Confines the playground to its own files and this service. Swagger UI uses inline styles and data
 * URLs, so the policy is sent for the playground's paths alone.
 */
@Component
@FilterRegistration(urlPatterns = {"/", "/index.html", "/playground/*"})
class PlaygroundHeaders extends OncePerRequestFilter {
  private static final String POLICY =
      String.join(
          "; ",
          "default-src 'none'",
          "script-src 'self' 'sha256-%s'",
          "style-src 'self'",
          "img-src 'self'",
          "connect-src 'self'",
          "base-uri 'none'",
          "form-action 'none'",
          "frame-ancestors 'none'",
          "require-trusted-types-for 'script'",
          "trusted-types 'none'");

  private final String policy;

  /** The page's one inline script is allowed by its hash. */
  PlaygroundHeaders() throws IOException, NoSuchAlgorithmException {
    String page = new ClassPathResource("static/index.html").getContentAsString(UTF_8);
    String script = page.split("</?script>", 3)[1];
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
    policy = String.format(POLICY, Base64.getEncoder().encodeToString(hash));
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    response.setHeader("Content-Security-Policy", policy);
    response.setHeader("X-Content-Type-Options", "nosniff");
    // The files' names carry no version, and one release's modules must not meet another's.
    // The icon may be kept, because browsers ask for it at every change of the address.
    boolean icon = request.getServletPath().endsWith(".svg");
    response.setHeader(HttpHeaders.CACHE_CONTROL, icon ? "max-age=86400" : "no-cache");
    chain.doFilter(request, response);
  }
}
