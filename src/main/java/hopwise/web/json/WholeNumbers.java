package hopwise.web.json;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;

/**
 * Reads {@code 4.0} as a whole number, as JSON Schema does. Some languages write every number so.
 */
final class WholeNumbers extends JsonParserDelegate {
  WholeNumbers(JsonParser parser) {
    super(parser);
  }

  @Override
  public @Nullable JsonToken nextToken() {
    delegate.nextToken();
    return currentToken();
  }

  @Override
  public @Nullable JsonToken currentToken() {
    JsonToken token = delegate.currentToken();
    return token == JsonToken.VALUE_NUMBER_FLOAT && isWhole() ? JsonToken.VALUE_NUMBER_INT : token;
  }

  @Override
  public int currentTokenId() {
    JsonToken token = currentToken();
    return token == null ? delegate.currentTokenId() : token.id();
  }

  @Override
  public boolean hasToken(JsonToken token) {
    return currentToken() == token;
  }

  @Override
  public boolean isExpectedNumberIntToken() {
    return hasToken(JsonToken.VALUE_NUMBER_INT);
  }

  @Override
  public String getString() {
    return delegate.hasToken(JsonToken.VALUE_NUMBER_FLOAT) && isWhole()
        ? delegate.getDecimalValue().stripTrailingZeros().toPlainString()
        : delegate.getString();
  }

  /** Checks the size as a double first, so that a huge exponent is never expanded into digits. */
  private boolean isWhole() {
    try {
      return Math.abs(Double.parseDouble(delegate.getString())) < 1e19
          && new BigDecimal(delegate.getString()).stripTrailingZeros().scale() <= 0;
    } catch (NumberFormatException exponentTooLong) {
      return false;
    }
  }
}
