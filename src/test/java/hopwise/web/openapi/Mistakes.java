package hopwise.web.openapi;

import hopwise.web.admission.Limits;
import hopwise.web.problem.ProblemType;
import java.util.List;

/** Spoils a good request as a newcomer might, so that a route can show its own error. */
final class Mistakes {
  private Mistakes() {}

  /** Requests that may get this type of error, to be tried in order. Not all suit every route. */
  static List<Call> leadingTo(ProblemType type, Call good, Limits limits) {
    String body = good.body();
    return switch (type) {
      case MALFORMED_REQUEST ->
          List.of(
              // The first field's name loses its last letter.
              good.withBody(body.replaceFirst("\\w\":", "\":")),
              good.withUrl(good.url().replace("seed=", "sead=")),
              good.withBody(body.replace("{}", "{\"row\":3}")),
              good.withHeader("Content-Encoding", "gzip"));
      case NOT_FOUND ->
          List.of(good.withUrl(good.url().replaceFirst("[-0-9a-f]{36}", RouteExamples.JOB_ID)));
      case NOT_ACCEPTABLE ->
          List.of(
              good.withUrl(good.url().replaceFirst("[-0-9a-f]{36}", RouteExamples.JOB_ID))
                  .withHeader("Accept", "text/html"));
      case TOO_LARGE ->
          List.of(
              good.withBody(body + " ".repeat((int) limits.body().toBytes())),
              good.withBody(body + " ".repeat((int) limits.bulkBody().toBytes())));
      case UNSUPPORTED_MEDIA_TYPE ->
          List.of(
              good.withHeader("Content-Type", "text/plain"),
              good.withHeader("Content-Encoding", "br"));
      case INVALID_PUZZLE ->
          List.of(
              good.withBody(body.replaceFirst("[WBG]{6}", "WWWWWX")),
              good.withUrl(good.url().replaceFirst("count=\\d+", "count=0")),
              good.withBody(body.replaceFirst("\"rows\":\\d+", "\"rows\":99")),
              good.withBody(body.replaceFirst("\\{", "{\"rows\":99,").replace(",}", "}")));
      default -> throw new IllegalArgumentException("no mistake leads to " + type);
    };
  }
}
