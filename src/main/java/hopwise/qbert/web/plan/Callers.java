package hopwise.qbert.web.plan;

import hopwise.qbert.service.Caller;
import hopwise.web.admission.HangUps;
import hopwise.web.ops.Clients;
import jakarta.servlet.http.HttpServletRequest;

/** Tells the service whose request it is working on. */
public final class Callers {
  private Callers() {}

  public static Caller of(HttpServletRequest request) {
    return new Caller(Clients.of(request), HangUps.watch(request));
  }
}
