package hopwise.web.openapi;

import hopwise.web.admission.Limits;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.info.License;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * Completes springdoc's draft of the document. It adds the introduction and the shared parts, and
 * puts everything in an order that is the same on every run.
 */
@Component
@Profile("openapi")
class ApiDocument implements OpenApiCustomizer {
  static final String REQUEST_ID = "X-Request-Id";

  /** The routes that a newcomer wants. Each is listed first under its tag. */
  private static final List<String> MAIN_ROUTES = List.of("/hdu3278/solve", "/qbert/plan");

  private static final String API_KEY = "apiKey";
  private static final String INTRODUCTION =
      """
      Provably shortest solutions to two puzzles. To try one, open its route and press **Execute**:

      - [`POST /hdu3278/solve`](#/Hdu3278/solveBoard) solves a board of the contest problem HDU 3278 \
      in the fewest moves.
      - [`POST /qbert/plan`](#/Qbert/planRoute) finds the shortest route that colours a Q\\*bert \
      pyramid. The body `{}` stands for the arcade's pyramid.

      The other routes give hints, check and review a game, deal puzzles and draw pictures.

      Rows, columns and indexes count from 0, from the top and from the left. Enum values may be \
      sent in any case, `color` and `colors` stand for `colour` and `colours`, and null stands for \
      a field left out. An unknown, repeated or mistyped field is refused. Every error is a \
      `Problem`. A later release may add fields to any answer.

      Each field has one type here, so that generated clients can send it. Its description names \
      the other forms that are read.

      With default settings, the service answers 413 past these limits: %d bytes and %d boards for `judge` and `batch`, \
      %d bytes for any other body, %d moves or hops to verify, and %d levels of nesting.\
      """;

  private final Limits limits;

  ApiDocument(Limits limits) {
    this.limits = limits;
  }

  @Override
  public void customise(OpenAPI api) {
    api.info(info());
    api.getComponents()
        .addHeaders(REQUEST_ID, header("string", "Names this request in the service's log."))
        .addHeaders(HttpHeaders.LOCATION, header("string", "The job's URL."))
        .addHeaders("Preference-Applied", header("string", "The preference that was followed."))
        .addHeaders(
            HttpHeaders.ETAG,
            header("string", "Sent with a seeded answer, for use in `If-None-Match`."))
        .addHeaders(
            HttpHeaders.CACHE_CONTROL,
            header("string", "A seeded answer may be kept for a day. Any other is `no-store`."))
        .addHeaders(
            HttpHeaders.RETRY_AFTER,
            header("integer", "How many seconds to wait before asking again."));
    ProblemSchema.addTo(api.getComponents());
    api.getComponents()
        .addSecuritySchemes(
            API_KEY,
            new SecurityScheme()
                .type(SecurityScheme.Type.APIKEY)
                .in(SecurityScheme.In.HEADER)
                .name("X-API-Key")
                .description("Needed only behind a gateway that has API keys."));
    api.security(List.of(new SecurityRequirement(), new SecurityRequirement().addList(API_KEY)));
    NamedSchemas schemas = new NamedSchemas(api);
    OptionalFields.describe(schemas);
    schemas.operations().forEach(operation -> AnswerTypes.unify(operation, schemas));
    describeCaching(api);
    schemas.get("BatchRequest").getProperties().get("boards").setMaxItems(limits.boards());
    api.setServers(List.of(new Server().url(DocumentController.COMMITTED_SERVER)));
    api.getComponents().getSchemas().keySet().retainAll(schemas.used());
    sort(api);
  }

  private Info info() {
    return new Info()
        .title("Hopwise")
        .version("1")
        .license(new License().name("MIT").identifier("MIT"))
        .description(
            INTRODUCTION.formatted(
                limits.bulkBody().toBytes(),
                limits.boards(),
                limits.body().toBytes(),
                limits.moves(),
                limits.nesting()));
  }

  private static void describeCaching(OpenAPI api) {
    for (Map.Entry<String, PathItem> route : api.getPaths().entrySet()) {
      if (route.getKey().endsWith("/random")) {
        ApiResponses answers = route.getValue().getGet().getResponses();
        ApiResponse whole = Objects.requireNonNull(answers.get("200"));
        for (String name : List.of(HttpHeaders.ETAG, HttpHeaders.CACHE_CONTROL)) {
          whole.addHeaderObject(name, new Header().$ref(name));
        }
        answers.addApiResponse(
            "304",
            new ApiResponse()
                .description("`If-None-Match` has the `ETag` of this seed's answer.")
                .headers(whole.getHeaders()));
      }
    }
  }

  private static Header header(String type, String description) {
    return new Header().description(description).schema(RecordSchemas.typed(type));
  }

  /** Sorts the other routes and the schemas by name, and the tags by their first routes. */
  private static void sort(OpenAPI api) {
    Paths sorted = new Paths();
    MAIN_ROUTES.forEach(path -> sorted.put(path, api.getPaths().get(path)));
    sorted.putAll(new TreeMap<>(api.getPaths()));
    api.setPaths(sorted);
    api.getComponents().setSchemas(new TreeMap<>(api.getComponents().getSchemas()));
    List<String> tags =
        sorted.values().stream()
            .flatMap(path -> path.readOperations().stream())
            .flatMap(operation -> operation.getTags().stream())
            .toList();
    api.getTags().sort(Comparator.comparingInt(tag -> tags.indexOf(tag.getName())));
  }
}
