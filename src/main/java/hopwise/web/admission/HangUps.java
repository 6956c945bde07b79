package hopwise.web.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import jakarta.servlet.ServletRequest;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.coyote.ActionCode;
import org.apache.coyote.Request;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.async.DeferredResult;
import org.springframework.web.context.request.async.DeferredResultProcessingInterceptor;
import org.springframework.web.context.request.async.WebAsyncUtils;

/**
 * Notices a client that hangs up while it waits for its answer. The servlet API tells of that only
 * when the answer is written, so this asks Tomcat's connector four times a second.
 */
public final class HangUps implements DeferredResultProcessingInterceptor {
  /** The request attribute that holds the connector's own request. */
  static final String CONNECTION = HangUps.class.getName();

  private static final Executor SOON =
      CompletableFuture.delayedExecutor(250, MILLISECONDS, Runnable::run);

  private final Request connection;
  private final CompletableFuture<Void> gone = new CompletableFuture<>();
  private boolean answered;

  private HangUps(Request connection) {
    this.connection = connection;
  }

  /**
   * Completes when the client stops waiting. A route calls it before it returns a future answer.
   */
  public static CompletableFuture<Void> watch(ServletRequest request) {
    HangUps watch = new HangUps((Request) Objects.requireNonNull(request.getAttribute(CONNECTION)));
    WebAsyncUtils.getAsyncManager(request).registerDeferredResultInterceptor(watch, watch);
    return watch.gone;
  }

  @Override
  public <T> void preProcess(NativeWebRequest request, DeferredResult<T> answer) {
    SOON.execute(this::look);
  }

  /**
   * Waits until no thread is looking at the connection, since Tomcat is about to use the connection
   * again.
   */
  @Override
  public synchronized <T> void postProcess(
      NativeWebRequest request, DeferredResult<T> answer, @Nullable Object result) {
    answered = true;
  }

  @Override
  public <T> void afterCompletion(NativeWebRequest request, DeferredResult<T> answer) {
    postProcess(request, answer, null);
    gone.complete(null);
  }

  private synchronized void look() {
    try {
      if (answered || (connection.isFinished() && hasClosed())) {
        gone.complete(null);
      } else {
        SOON.execute(this::look);
      }
    } catch (RuntimeException closedByTomcat) {
      gone.complete(null);
    }
  }

  /**
   * Tomcat reports a closed connection as "something is available" each time that it reads the
   * socket, and as nothing when it looks only in its buffer. Real bytes after the body, such as a
   * stray newline or the next request, are reported at most once, or else stay in the buffer.
   */
  private boolean hasClosed() {
    return isAvailable(true) && !isAvailable(false) && isAvailable(true);
  }

  private boolean isAvailable(boolean readSocket) {
    connection.action(ActionCode.AVAILABLE, readSocket);
    return connection.getAvailable() > 0;
  }
}
