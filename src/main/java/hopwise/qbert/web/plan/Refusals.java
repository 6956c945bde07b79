package hopwise.qbert.web.plan;

import hopwise.qbert.jobs.JobsUnavailableException;
import hopwise.qbert.jobs.KeyReusedException;
import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.LimitReached;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Words the refusals of the lanes and the jobs as problems, for Spring's own resolver to send. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class Refusals implements HandlerExceptionResolver {
  private static final Duration RETRY = Duration.ofSeconds(5);

  private final HandlerExceptionResolver problems;

  Refusals(@Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
    this.problems = problems;
  }

  @Override
  public @Nullable ModelAndView resolveException(
      HttpServletRequest request,
      HttpServletResponse response,
      @Nullable Object route,
      Exception thrown) {
    ProblemException problem = problem(thrown, String.valueOf(thrown.getMessage()));
    return problem == null ? null : problems.resolveException(request, response, route, problem);
  }

  private static @Nullable ProblemException problem(Exception thrown, String detail) {
    if (thrown instanceof BusyException || thrown instanceof LimitReached) {
      return new ProblemException(ProblemType.BUSY, detail).retryAfter(RETRY);
    } else if (thrown instanceof JobsUnavailableException) {
      return new ProblemException(ProblemType.UNAVAILABLE, detail).retryAfter(RETRY);
    }
    return thrown instanceof KeyReusedException
        ? new ProblemException(ProblemType.IDEMPOTENCY_KEY_REUSED, detail)
        : null;
  }
}
