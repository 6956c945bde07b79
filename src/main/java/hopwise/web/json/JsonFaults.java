package hopwise.web.json;

import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static hopwise.web.problem.ProblemType.TOO_LARGE;

import hopwise.input.Excerpt;
import hopwise.input.Expected;
import hopwise.input.Spelling;
import hopwise.web.admission.Limits;
import hopwise.web.problem.ProblemException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Says what is wrong with a JSON body in the API's words, where Jackson would use Java's. */
public final class JsonFaults {
  private static final Pattern JAVA_ADVICE =
      Pattern.compile("(?s)(: enable | \\((not recognized|for |consider)).*");
  private static final int LONGEST_GIST = 200;

  private JsonFaults() {}

  /** The JSON pointer to the value that the parser is at, or has just finished. */
  public static String pointer(JsonParser parser) {
    TokenStreamContext context = parser.streamReadContext();
    boolean opened = parser.isExpectedStartArrayToken() || parser.isExpectedStartObjectToken();
    return (opened ? context.getParent() : context).pathAsPointer().toString();
  }

  /** Refuses the value that the parser is at; {@code expected} reads like "a string". */
  public static ProblemException mistyped(JsonParser parser, String expected) {
    return refuse(parser, "must be %s, not %s".formatted(expected, value(parser)));
  }

  /** Refuses the value that the parser is at, which the record {@code owner} wants as a type. */
  static ProblemException mistyped(JsonParser parser, @Nullable Class<?> type, Class<?> owner) {
    if (type != null && type.isEnum() && parser.hasToken(JsonToken.VALUE_STRING)) {
      Suggests some = owner.getAnnotation(Suggests.class);
      List<String> names =
          some != null && some.type() == type ? List.of(some.names()) : Expected.names(type);
      String advice = Spelling.advice(parser.getString(), names);
      return refuse(parser, "cannot be %s; %s".formatted(value(parser), advice));
    }
    return parser.hasToken(JsonToken.VALUE_NULL)
        ? refuse(parser, "cannot be null")
        : mistyped(parser, Expected.of(type));
  }

  static ProblemException outOfRange(JsonParser parser) {
    return refuse(parser, "is %s, which is out of range".formatted(value(parser)));
  }

  /**
   * The exception to answer with: the one that a reader threw and Jackson wrapped, or else one that
   * says how the body fails to be JSON within the limits.
   */
  static RuntimeException unreadable(JacksonException fault, Limits limits) {
    Throwable root = NestedExceptionUtils.getMostSpecificCause(fault);
    if (root instanceof RuntimeException raised && !(root instanceof JacksonException)) {
      return raised;
    } else if (!(fault instanceof StreamConstraintsException)) {
      return new ProblemException(MALFORMED_REQUEST, syntaxFault(fault));
    }
    return new ProblemException(
        TOO_LARGE,
        fault.getOriginalMessage().contains("nesting")
            ? "the body nests deeper than the limit of %d levels (hopwise.limits.nesting)"
                .formatted(limits.nesting())
            : "the body has an overlong number or name, or a string of more than "
                + limits.body().toBytes()
                + " characters (hopwise.limits.body)");
  }

  private static String syntaxFault(JacksonException fault) {
    if (fault instanceof JacksonIOException) {
      return "the body is not text in UTF-8, UTF-16 or UTF-32";
    }
    if (fault instanceof UnexpectedEndOfInputException) {
      return "the body ends in the middle of its JSON";
    }
    TokenStreamLocation at = fault.getLocation();
    String place =
        at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
    return fault instanceof MismatchedInputException
        ? "the body goes on after its JSON object has ended" + place
        : "the body is not valid JSON" + place + ": " + gist(fault.getOriginalMessage());
  }

  /** Jackson's message, without its advice to Java programmers or anything invisible. */
  private static String gist(String message) {
    String gist = JAVA_ADVICE.matcher(message).replaceFirst("").replaceAll("\\p{C}", "?");
    return StringUtils.uncapitalize(StringUtils.truncate(gist, LONGEST_GIST));
  }

  private static ProblemException refuse(JsonParser parser, String fault) {
    String pointer = pointer(parser);
    return new ProblemException(MALFORMED_REQUEST, name(pointer) + " " + fault).at(pointer);
  }

  /** {@code /discs/0/row} as {@code discs[0].row}. */
  public static String name(String pointer) {
    return pointer.isEmpty()
        ? "the body"
        : pointer.replaceAll("/(\\d+)", "[$1]").substring(1).replace('/', '.');
  }

  private static String value(JsonParser parser) {
    return switch (parser.currentToken()) {
      case START_ARRAY -> "an array";
      case START_OBJECT -> "an object";
      case VALUE_STRING -> "the string " + Excerpt.of(parser.getString());
      default -> Excerpt.of(parser.getString()).replace("'", "");
    };
  }
}
