package hopwise.web.admission;

import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Counts a body's bytes as they are read, since a chunked or packed one declares no length. */
final class CountedBody extends ServletInputStream {
  private final InputStream source;
  private final LongConsumer limit;
  private final String fault;
  private long bytes;
  private int lastRead;

  /**
   * {@code limit} is given the count so far, and may throw. {@code fault} is the message for a
   * failed read.
   */
  CountedBody(InputStream source, LongConsumer limit, String fault) {
    this.source = source;
    this.limit = limit;
    this.fault = fault;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    try {
      lastRead = source.read(into, offset, length);
    } catch (IOException broken) {
      throw new ProblemException(
          ProblemType.MALFORMED_REQUEST, "%s after %d bytes".formatted(fault, bytes));
    }
    bytes += Math.max(lastRead, 0);
    limit.accept(bytes);
    return lastRead;
  }

  @Override
  public boolean isFinished() {
    return lastRead < 0;
  }

  @Override
  public boolean isReady() {
    return true;
  }

  @Override
  public void setReadListener(ReadListener listener) {
    throw new IllegalStateException("routes read their bodies by blocking");
  }
}
