package hopwise.qbert.web.game;

import hopwise.input.InvalidInputException;
import hopwise.qbert.play.Batch;
import hopwise.qbert.search.Query;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.admission.Holding;
import hopwise.web.json.DocumentedAs;
import hopwise.web.json.JsonFaults;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.jackson.JacksonComponent;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/**
 * A batch's requests. A few bytes of JSON can stand for a large puzzle, so each is checked and
 * counted as soon as it is read, and the first fault ends the reading.
 */
@DocumentedAs(PlanRequest[].class)
record QueriesField(List<Batch.Request> requests, List<List<String>> warnings) {
  static final int MOST_REQUESTS = 10_000;

  /**
   * Enough for {@link #MOST_REQUESTS} pyramids of 10 rows. It also bounds the hops in the answer.
   */
  private static final int MOST_PLACES = 600_000;

  /** Enough for {@code avoid} to name every cube of the largest pyramid for 16 hops. */
  private static final int MOST_VALUES_A_REQUEST = 40_000;

  @JacksonComponent
  static final class Reader extends ValueDeserializer<QueriesField> {
    private final Duration mostTime;

    Reader(SearchSettings settings) {
      mostTime = settings.maxWaitedTime();
    }

    @Override
    public QueriesField deserialize(JsonParser parser, DeserializationContext context) {
      if (!parser.isExpectedStartArrayToken()) {
        throw JsonFaults.mistyped(parser, "an array of plan requests");
      }
      ValueDeserializer<Object> reader =
          context.findRootValueDeserializer(context.constructType(PlanRequest.class));
      Holding holding = Holding.current();
      List<Batch.Request> requests = new ArrayList<>();
      List<List<String>> warnings = new ArrayList<>();
      int places = 0;
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        PlanRequest request = (PlanRequest) reader.deserialize(new Counting(parser), context);
        Query query = query(request, requests.size());
        Batch.Request kept = new Batch.Request(query, request.playedRoute());
        List<String> said = request.warnings(query.puzzle());
        holding.keep(kept, said);
        requests.add(kept);
        warnings.add(said);
        places += query.puzzle().colours().places();
        if (requests.size() > MOST_REQUESTS) {
          throw tooLarge("the batch has more than %d requests", MOST_REQUESTS);
        } else if (places > MOST_PLACES) {
          throw tooLarge("the batch's pyramids have more than %d places in all", MOST_PLACES);
        }
      }
      return new QueriesField(requests, warnings);
    }

    private Query query(PlanRequest request, int index) {
      try {
        return request.queryBeforePlayed(mostTime, mostTime);
      } catch (InvalidInputException fault) {
        throw isPlaced(fault.pointer()) ? fault : Batch.inRequest(index, fault);
      } catch (ProblemException problem) {
        String pointer = problem.pointer();
        throw isPlaced(pointer) ? problem : problem.at("/requests/" + index + pointer);
      }
    }

    /**
     * Whether a pointer already starts at the top of the batch, as those of {@code colours} and
     * {@code target} do. The others start at their request.
     */
    private static boolean isPlaced(String pointer) {
      return pointer.startsWith("/requests/");
    }
  }

  /** Refuses one request that is so long that reading it would cost many times the body's size. */
  private static final class Counting extends JsonParserDelegate {
    private int values;

    Counting(JsonParser parser) {
      super(parser);
    }

    @Override
    public JsonToken nextToken() {
      if (++values > MOST_VALUES_A_REQUEST) {
        throw tooLarge(
            "one request of the batch has more than %d JSON values", MOST_VALUES_A_REQUEST);
      }
      return super.nextToken();
    }
  }

  private static ProblemException tooLarge(String fault, int limit) {
    return new ProblemException(
            ProblemType.TOO_LARGE, fault.formatted(limit) + ", which is the limit")
        .at("/requests");
  }
}
