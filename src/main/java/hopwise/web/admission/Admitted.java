package hopwise.web.admission;

import static hopwise.web.problem.ProblemType.UNSUPPORTED_MEDIA_TYPE;
import static org.springframework.http.HttpHeaders.ACCEPT_ENCODING;
import static org.springframework.http.HttpHeaders.CONTENT_ENCODING;

import hopwise.input.Excerpt;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.Locale;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** A request whose body is unpacked, and is counted by its {@link Holding} as it is read. */
final class Admitted extends HttpServletRequestWrapper {
  private final Holding holding;
  private InputStream arrived = InputStream.nullInputStream();
  private @Nullable ServletInputStream body;

  Admitted(HttpServletRequest request, Holding holding) {
    super(request);
    this.holding = holding;
  }

  /** Whether this is a small lookup whose whole body has come. Finding that out never waits. */
  boolean isArrivedLookup() throws IOException {
    ServletInputStream sent = super.getInputStream();
    long length = getContentLengthLong();
    boolean small = holding.isSmallLookup(length);
    if (small && length > 0 && sent.available() > 0) {
      byte[] start = new byte[(int) length];
      arrived = new ByteArrayInputStream(start, 0, sent.read(start));
    }
    return small && sent.isFinished();
  }

  @Override
  public ServletInputStream getInputStream() throws IOException {
    if (body == null) {
      holding.checkDeclared(getContentLengthLong());
      InputStream whole =
          new SequenceInputStream(arrived, CloseShieldInputStream.wrap(super.getInputStream()));
      CountedBody sent = new CountedBody(whole, holding::read, "the body broke off");
      body =
          switch (header(CONTENT_ENCODING)) {
            case "", "identity" -> sent;
            case "gzip", "x-gzip" -> unpacked(sent);
            default -> throw unsupported(header(CONTENT_ENCODING));
          };
    }
    return body;
  }

  private ServletInputStream unpacked(InputStream packed) {
    String fault = "the Content-Encoding is gzip, but the body is not valid gzip";
    try {
      var gzip = GzipCompressorInputStream.builder().setDecompressConcatenated(true);
      return new CountedBody(gzip.setInputStream(packed).get(), holding::read, fault);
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
