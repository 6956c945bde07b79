package hopwise.web.cache;

import hopwise.input.Seed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.InputStream;
import java.time.Duration;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/**
 * Lets caches keep the puzzles that a seed deals, and no others. The {@code ETag} is a hash of the
 * answer, so all replicas agree on it, and it changes when a release adds a field.
 */
@Component
@FilterRegistration(
    urlPatterns = {"/hdu3278/random", "/hdu3278/random/", "/qbert/random", "/qbert/random/"})
class SeededAnswers extends ShallowEtagHeaderFilter {
  private static final CacheControl SEEDED = CacheControl.maxAge(Duration.ofDays(1));

  SeededAnswers() {
    // Tomcat does not compress an answer whose ETag is strong.
    setWriteWeakETag(true);
  }

  /** Called once the answer is complete, so an error is never marked as one to keep. */
  @Override
  protected boolean isEligibleForEtag(
      HttpServletRequest request, HttpServletResponse response, int status, InputStream body) {
    boolean lasting =
        super.isEligibleForEtag(request, response, status, body)
            && Seed.isGiven(request.getParameter("seed"));
    response.setHeader(
        HttpHeaders.CACHE_CONTROL, (lasting ? SEEDED : CacheControl.noStore()).getHeaderValue());
    response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
    return lasting;
  }
}
