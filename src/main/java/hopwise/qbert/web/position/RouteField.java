package hopwise.qbert.web.position;

import hopwise.input.InvalidInputException;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.text.RouteText;
import hopwise.web.admission.Limits;
import hopwise.web.json.DocumentedAs;
import hopwise.web.json.JsonFaults;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.jackson.JacksonComponent;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** A route as a request gives it: notation, or an array of directions. */
@DocumentedAs(value = String.class, forms = "An array of directions is read too.")
public final class RouteField {
  private final Route route;

  private RouteField(Route route) {
    this.route = route;
  }

  public Route route() {
    return route;
  }

  @JacksonComponent
  static final class Reader extends ValueDeserializer<RouteField> {
    private final Limits limits;

    Reader(Limits limits) {
      this.limits = limits;
    }

    @Override
    public RouteField deserialize(JsonParser parser, DeserializationContext context) {
      String pointer = JsonFaults.pointer(parser);
      List<Hop> hops = new ArrayList<>();
      try {
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
          RouteText.addHops(parser.getString(), hops);
        } else if (!parser.isExpectedStartArrayToken()) {
          throw JsonFaults.mistyped(parser, "a string, or an array of directions");
        } else {
          while (hops.size() <= limits.moves() && parser.nextToken() != JsonToken.END_ARRAY) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
              throw JsonFaults.mistyped(parser, "a direction, such as \"DOWN_LEFT\"");
            }
            RouteText.addHop(parser.getString(), hops);
          }
        }
      } catch (InvalidInputException fault) {
        throw fault.under(JsonFaults.pointer(parser));
      }
      limits.checkMoves(hops.size(), pointer);
      return new RouteField(new Route(hops));
    }
  }
}
