package hopwise.web.cache;

import hopwise.input.Seed;
import hopwise.web.ops.Clients;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/**
 * Lets HTTP caches keep the answers of the {@code random} routes, but only those to a seed. The
 * {@code ETag} is a hash of the answer, so all replicas agree on it, and it changes when a release
 * adds a field.
 */
@Component
@FilterRegistration(
    urlPatterns = {"/hdu3278/random", "/hdu3278/random/", "/qbert/random", "/qbert/random/"})
class SeededAnswers extends ShallowEtagHeaderFilter {
  private static final Duration LIFETIME = Duration.ofDays(1);

  /** An API key is in one of the first two, unless our gateway has replaced it with the third. */
  private static final List<String> KEY_HEADERS =
      List.of(HttpHeaders.AUTHORIZATION, "X-API-Key", "X-Client-Id");

  SeededAnswers() {
    // Tomcat does not compress an answer whose ETag is strong.
    setWriteWeakETag(true);
  }

  /** Spring calls this once the answer is complete, so an error is never marked as one to keep. */
  @Override
  protected boolean isEligibleForEtag(
      HttpServletRequest request, HttpServletResponse response, int status, InputStream body) {
    boolean lasting =
        status == HttpServletResponse.SC_OK
            && request.getMethod().matches("GET|HEAD")
            && Seed.isGiven(request.getParameter("seed"));
    CacheControl control = lasting ? forADay(request) : CacheControl.noStore();
    response.setHeader(HttpHeaders.CACHE_CONTROL, control.getHeaderValue());
    // Tomcat adds Accept-Encoding by itself, but not to a 304, which must repeat the whole header.
    response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT + ", " + HttpHeaders.ACCEPT_ENCODING);
    return lasting;
  }

  /** A shared cache would hand an answer that needed a key to callers who have none. */
  private static CacheControl forADay(HttpServletRequest request) {
    boolean keyed =
        Clients.isNamed(request)
            || KEY_HEADERS.stream().anyMatch(name -> request.getHeader(name) != null);
    CacheControl control = CacheControl.maxAge(LIFETIME);
    return keyed ? control.cachePrivate() : control;
  }
}
