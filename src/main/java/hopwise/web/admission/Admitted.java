package hopwise.web.admission;

import static hopwise.web.problem.ProblemType.UNSUPPORTED_MEDIA_TYPE;
import static org.springframework.http.HttpHeaders.ACCEPT;
import static org.springframework.http.HttpHeaders.ACCEPT_ENCODING;
import static org.springframework.http.HttpHeaders.CONTENT_ENCODING;

import hopwise.capacity.Shares;
import hopwise.input.Excerpt;
import hopwise.web.ops.Clients;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A request with its part of the shared memory. Its body is unpacked and held to its limit. A
 * chunked or packed one declares no size, so its part grows as it is read.
 */
final class Admitted extends HttpServletRequestWrapper {
  static final String MEMORY = "memory (hopwise.limits.bulk-memory)";

  /** A request that weighs no more is not worth counting. */
  private static final long SMALL = 32 << 10;

  private final Holds route;
  private final Limits limits;
  private final Shares memory;
  private final String client;
  private InputStream arrived = InputStream.nullInputStream();
  private @Nullable ServletInputStream body;
  private long held;

  Admitted(HttpServletRequest request, Holds route, Limits limits, Shares memory) {
    super(request);
    this.route = route;
    this.limits = limits;
    this.memory = memory;
    client = Clients.of(request);
  }

  static ProblemException busy(String scarce) {
    String detail = "other requests leave this client no more " + scarce;
    return new ProblemException(ProblemType.BUSY, detail).retryAfter(Duration.ofSeconds(2));
  }

  /** Reads what has come of a small body, which never waits. */
  boolean isArrivedLookup() throws IOException {
    ServletInputStream sent = super.getInputStream();
    long length = getContentLengthLong();
    boolean small = weight(length) <= SMALL;
    if (small && length > 0 && sent.available() > 0) {
      byte[] start = new byte[(int) length];
      arrived = new ByteArrayInputStream(start, 0, sent.read(start));
    }
    return small && sent.isFinished();
  }

  /** A body that is declared too large weighs nothing, since its route will refuse it unread. */
  boolean takeFirstPart() {
    long length = getContentLengthLong();
    return take(length > limits.body(route.bulk()) ? 0 : length);
  }

  synchronized void letGo() {
    if (held > 0) {
      memory.giveBack(client, held);
      held = 0;
    }
  }

  @Override
  public ServletInputStream getInputStream() throws IOException {
    if (body == null) {
      count(getContentLengthLong());
      InputStream whole =
          new SequenceInputStream(arrived, CloseShieldInputStream.wrap(super.getInputStream()));
      CountedBody sent = new CountedBody(whole, this::count, "the body broke off");
      body =
          switch (header(CONTENT_ENCODING)) {
            case "", "identity" -> sent;
            case "gzip", "x-gzip" -> unpacked(sent);
            default -> throw unsupported(header(CONTENT_ENCODING));
          };
    }
    return body;
  }

  private void count(long bytes) {
    limits.checkBody(bytes, route.bulk());
    if (!take(bytes)) {
      throw busy(MEMORY);
    }
  }

  private synchronized boolean take(long bytes) {
    long weight = weight(bytes);
    if (weight > Math.max(held, SMALL) && memory.take(client, weight - held)) {
      held = weight;
    }
    return weight <= Math.max(held, SMALL);
  }

  private long weight(long bytes) {
    boolean picture = route.pictureKilobytes() > 0 && header(ACCEPT).contains("image/");
    long fixed = 1024L * (route.kilobytes() + (picture ? route.pictureKilobytes() : 0));
    long most = (long) route.mostMegabytes() << 20;
    return Math.min(fixed + Math.min(Math.max(bytes, 0), most) * route.perByte(), most);
  }

  private ServletInputStream unpacked(InputStream packed) {
    String fault = "the Content-Encoding is gzip, but the body is not valid gzip";
    try {
      var gzip = GzipCompressorInputStream.builder().setDecompressConcatenated(true);
      return new CountedBody(gzip.setInputStream(packed).get(), this::count, fault);
    } catch (IOException noHeader) {
      throw new ProblemException(ProblemType.MALFORMED_REQUEST, fault);
    }
  }

  private static ProblemException unsupported(String coding) {
    String detail = "the Content-Encoding is %s; send gzip, or leave the header out";
    var refusal =
        new ProblemException(UNSUPPORTED_MEDIA_TYPE, detail.formatted(Excerpt.of(coding)));
    refusal.getHeaders().set(ACCEPT_ENCODING, "gzip");
    return refusal;
  }

  private String header(String name) {
    return String.join(", ", Collections.list(getHeaders(name))).toLowerCase(Locale.ROOT);
  }
}
