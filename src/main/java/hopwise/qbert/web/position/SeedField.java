package hopwise.qbert.web.position;

import hopwise.web.json.DocumentedAs;
import hopwise.web.json.JsonFaults;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A seed as a request gives it. A number stands for its text, as it does in a query. */
@DocumentedAs(value = String.class, forms = "A number is read too.")
@JsonDeserialize(using = SeedField.Reader.class)
public record SeedField(String text) {
  static final class Reader extends ValueDeserializer<SeedField> {
    @Override
    public SeedField deserialize(JsonParser parser, DeserializationContext context) {
      if (!parser.hasToken(JsonToken.VALUE_STRING) && !parser.currentToken().isNumeric()) {
        throw JsonFaults.mistyped(parser, "a string or a number");
      }
      return new SeedField(parser.getString());
    }
  }
}
