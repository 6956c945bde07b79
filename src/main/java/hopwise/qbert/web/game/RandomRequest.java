package hopwise.qbert.web.game;

import static hopwise.qbert.Pyramid.ARCADE_ROWS;

import hopwise.input.InvalidInputException;
import hopwise.input.Seed;
import hopwise.qbert.Rule;
import hopwise.qbert.play.draw.Wishes;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.web.position.PlanRequest;
import io.swagger.v3.oas.annotations.Parameter;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The query of {@code /qbert/random}. */
record RandomRequest(
    @Parameter(
            description =
                "Any text, such as `2026-12-25`. With the same wishes it gives the same puzzles on"
                    + " every replica and in every later release. Default: a new seed.",
            example = "2026-12-25")
        @Nullable String seed,
    @Parameter(description = "How many puzzles, from 1 to 100. Default: 1.", example = "2")
        @Nullable Integer count,
    @Parameter(description = "Default: the rule of `level`, or `TOGGLE`.", example = "TOGGLE")
        @Nullable Rule rule,
    @Parameter(description = "The arcade level whose rule applies, from 1 to 9.", example = "3")
        @Nullable Integer level,
    @Parameter(description = "The pyramid's height, from 2 to 12. Default: 7.", example = "5")
        @Nullable Integer rows,
    @Parameter(description = "How many cubes are missing. Default: none.", example = "1")
        @Nullable Integer holes,
    @Parameter(
            description = "How many discs float beside the rows, up to 8. Default: none.",
            example = "1")
        @Nullable Integer discs,
    @Parameter(description = "The least length of the shortest route. Default: 1.", example = "5")
        @Nullable Integer minLength,
    @Parameter(description = "The greatest length of the shortest route.", example = "40")
        @Nullable Integer maxLength,
    @Parameter(description = "The least `difficulty`. Default: 0.", example = "0")
        @Nullable Integer minDifficulty,
    @Parameter(description = "The greatest `difficulty`.", example = "20")
        @Nullable Integer maxDifficulty,
    @Parameter(
            description = "Whether each puzzle must have exactly one shortest route.",
            example = "false")
        @Nullable Boolean unique,
    @Parameter(
            description =
                "The budget, by default 60,000. It decides whether there is an answer, but never"
                    + " which puzzles are in it.",
            example = "60000")
        @Nullable Long timeLimitMillis,
    @Parameter(
            description =
                "How many enemies each puzzle has: up to 3, on up to 7 rows. Together they make par 1 to 6"
                    + " hops longer than on the same board without them. That board needs fewer than 30"
                    + " hops; raise `minLength` for a longer one. Default: none.",
            example = "1")
        @Nullable Integer enemies,
    @Parameter(
            description = "Whether par must be longer without the discs, or there be no route.",
            example = "false")
        @Nullable Boolean essential,
    @Parameter(
            description = "Whether holes and colours must mirror left to right.",
            example = "false")
        @Nullable Boolean symmetric,
    @Parameter(
            description =
                "Whether the positions let Q*bert wait. Par, `difficulty` and `unique` then allow for waits.",
            example = "false")
        @Nullable Boolean mayWait) {

  static final List<String> PARAMETERS =
      Stream.of(RandomRequest.class.getRecordComponents()).map(RecordComponent::getName).toList();

  private static final int MOST_PUZZLES = 100;

  /** Every fact about a puzzle must be proved, which takes too long on more rows or discs. */
  private static final int MOST_ROWS = 12;

  private static final int MOST_DISCS = 8;
  private static final int MOST_ENEMIES = 3;
  private static final int ANY = Integer.MAX_VALUE;

  String seedOrNew() {
    return Seed.text(seed);
  }

  int puzzles() {
    return within("count", count, 1, 1, MOST_PUZZLES);
  }

  Wishes wishes() {
    int height = within("rows", rows, ARCADE_ROWS, 2, MOST_ROWS);
    int shortest = Math.max(1, within("minLength", minLength, 1, 0, ANY));
    int easiest = within("minDifficulty", minDifficulty, 0, 0, ANY);
    int cast = within("enemies", enemies, 0, 0, MOST_ENEMIES);
    if (cast > 0 && height > ARCADE_ROWS) {
      throw new InvalidInputException(
          "rows is %d; enemies are dealt on up to %d rows".formatted(height, ARCADE_ROWS));
    } else if (Boolean.TRUE.equals(essential) && (discs == null || discs == 0)) {
      throw new InvalidInputException("essential is about discs; ask for at least one with discs");
    }
    return new Wishes(
        inQuery(() -> PlanRequest.chosenRule(rule, level)),
        height,
        within("holes", holes, 0, 0, height * (height + 1) / 2 - 2),
        within("discs", discs, 0, 0, Math.min(2 * height, MOST_DISCS)),
        new Wishes.Range(shortest, within("maxLength", maxLength, ANY, shortest, ANY)),
        new Wishes.Range(easiest, within("maxDifficulty", maxDifficulty, ANY, easiest, ANY)),
        Boolean.TRUE.equals(unique),
        cast,
        Boolean.TRUE.equals(essential),
        Boolean.TRUE.equals(symmetric),
        Boolean.TRUE.equals(mayWait));
  }

  Duration time(SearchSettings settings) {
    return inQuery(
        () -> PlanRequest.time(timeLimitMillis, settings.timeLimit(), settings.maxWaitedTime()));
  }

  /** Reads a value as a body's field is read, but a query has nothing for a pointer to point at. */
  private static <T> T inQuery(Supplier<T> value) {
    try {
      return value.get();
    } catch (InvalidInputException fault) {
      throw new InvalidInputException(String.valueOf(fault.getMessage()));
    }
  }

  private static int within(String name, @Nullable Integer value, int usual, int least, int most) {
    if (value != null && (value < least || value > most)) {
      String range = most == ANY ? "at least " + least : least + " to " + most;
      throw new InvalidInputException("%s is %d; here it must be %s".formatted(name, value, range));
    }
    return value == null ? usual : value;
  }
}
