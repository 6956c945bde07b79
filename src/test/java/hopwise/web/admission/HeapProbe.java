package hopwise.web.admission;

import hopwise.HopwiseApplication;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.SpringApplication;

/**
 * Runs the service with a filter that measures the live heap where a slow client could stall a
 * request: within its body and its answer. It needs a JVM of its own and one request at a time. A
 * request with the header {@link #HEADER} is measured, and {@link #PATH} then gives a line for each
 * stop: where it was, how much the live heap had grown, and how much admission had counted.
 */
final class HeapProbe extends HttpFilter {
  static final String HEADER = "X-Measure";
  static final String PATH = "/actuator/measured";

  /** Each stop takes a full collection, so it comes after this many times the bytes of the last. */
  private static final int STRIDE = 64;

  private final MeterRegistry meters;
  private final List<String> stops = new ArrayList<>();
  private long idle;
  private long pooled;

  HeapProbe(MeterRegistry meters) {
    this.meters = meters;
  }

  public static void main(String[] arguments) {
    SpringApplication.run(new Class<?>[] {HopwiseApplication.class, HeapProbe.class}, arguments);
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    if (request.getRequestURI().equals(PATH)) {
      response.getWriter().print(report());
    } else if (request.getHeader(HEADER) == null) {
      chain.doFilter(request, response);
    } else {
      begin();
      chain.doFilter(stoppingWithin(request), stoppingWithin(response));
    }
  }

  private synchronized void begin() {
    stops.clear();
    idle = liveHeap();
    pooled = gauge("hopwise.search.memory.used");
  }

  private synchronized void stop(String where) {
    // The tables that a search leaves in the cache are counted by the searches' pool.
    long cached = Math.max(0, gauge("hopwise.search.memory.used") - pooled);
    long counted = gauge("hopwise.bulk.memory.used") + cached;
    stops.add(where + "," + (liveHeap() - idle) + "," + counted);
  }

  private synchronized String report() {
    return String.join("\n", stops);
  }

  private long gauge(String name) {
    return (long) meters.get(name).gauge().value();
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(MemoryPoolMXBean::getCollectionUsage)
        .mapToLong(MemoryUsage::getUsed)
        .sum();
  }

  /** Stops after a megabyte, and before the last piece is parsed. */
  private HttpServletRequest stoppingWithin(HttpServletRequest request) throws IOException {
    ServletInputStream body = request.getInputStream();
    ServletInputStream stopping =
        new ServletInputStream() {
          private long bytes;
          private long next = 1 << 20;

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            int read = body.read(into, offset, length);
            bytes += Math.max(read, 0);
            if (read > 0 && (bytes >= next || bytes == request.getContentLengthLong())) {
              next = bytes * STRIDE;
              stop("byte " + bytes + " of the body");
            }
            return read;
          }

          @Override
          public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
          }

          @Override
          public boolean isFinished() {
            return body.isFinished();
          }

          @Override
          public boolean isReady() {
            return body.isReady();
          }

          @Override
          public void setReadListener(ReadListener listener) {
            body.setReadListener(listener);
          }
        };
    return new HttpServletRequestWrapper(request) {
      @Override
      public ServletInputStream getInputStream() {
        return stopping;
      }
    };
  }

  /** Stops at the first write, and at each stride from there. */
  private HttpServletResponse stoppingWithin(HttpServletResponse response) throws IOException {
    ServletOutputStream answer = response.getOutputStream();
    ServletOutputStream stopping =
        new ServletOutputStream() {
          private long bytes;
          private long next;

          @Override
          public void write(byte[] from, int offset, int length) throws IOException {
            bytes += length;
            if (bytes >= next) {
              next = bytes * STRIDE;
              stop("byte " + bytes + " of the answer");
            }
            answer.write(from, offset, length);
          }

          @Override
          public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
          }

          @Override
          public boolean isReady() {
            return answer.isReady();
          }

          @Override
          public void setWriteListener(WriteListener listener) {
            answer.setWriteListener(listener);
          }
        };
    return new HttpServletResponseWrapper(response) {
      @Override
      public ServletOutputStream getOutputStream() {
        return stopping;
      }
    };
  }
}
