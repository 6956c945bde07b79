package hopwise.qbert.web.position;

import static hopwise.qbert.Pyramid.ARCADE_ROWS;

import com.fasterxml.jackson.annotation.JsonAlias;
import hopwise.input.Count;
import hopwise.input.InvalidInputException;
import hopwise.qbert.Cube;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleFault;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.web.json.SentList;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(
    description =
        "A Q*bert position and what is wanted of it. Every field is optional: `{}` is the 28-cube"
            + " pyramid under `TOGGLE`, from the apex.")
public record PlanRequest(
    @Schema(
            description = "The pyramid's height. Default: as many rows as `colours` has, or 7.",
            minimum = "1",
            maximum = "24")
        @Nullable Integer rows,
    @Schema(
            description =
                "What a landing does to a cube's colour. `ONCE`: 0→1, 1 stays. `TWICE`: 0→1→2, 2 stays."
                    + " `TOGGLE`: 0→1→0. `TWICE_TOGGLE`: 0→1→2→1. `CYCLE`: 0→1→2→0. Default: the rule of"
                    + " `level`, or `TOGGLE`.")
        @Nullable Rule rule,
    @Schema(
            description =
                "The arcade level whose rule applies: 1 `ONCE`, 2 `TWICE`, 3 `TOGGLE`, 4 `TWICE_TOGGLE`, 5 to"
                    + " 9 `CYCLE`. It must agree with `rule`.",
            minimum = "1",
            maximum = "9")
        @Nullable Integer level,
    @Schema(
            description =
                "The cubes' colours now: a string a row, a digit a cube, `.` for a missing cube. Rows may be"
                    + " indented or spaced, given as a grid, or be lines of one string. Default: all 0. Also"
                    + " accepted as `colors`.")
        @JsonAlias("colors")
        @Nullable PyramidField colours,
    @Schema(
            description =
                "The colours to end with: the shape of `colours`, with `?` or `x` for any colour, or one number for"
                    + " every cube. Default: the rule's highest colour.")
        @Nullable TargetField target,
    @Schema(description = "Where Q*bert stands, which is not a landing. Default: the apex.")
        @Nullable CubeField start,
    @Schema(description = "Where the route must end. Default: anywhere.", nullable = true)
        @Nullable CubeField end,
    @Schema(description = "The discs not yet ridden. Default: none.")
        @Nullable List<DiscField> discs,
    @Schema(description = "The cube on which every ride lands. Default: the apex.")
        @Nullable CubeField discsLandOn,
    @Schema(
            description =
                "Up to 10,000 landings that are forbidden. Their hops count from the end of `played`. Default: none.")
        @ArraySchema(maxItems = Hazard.MOST)
        @Nullable List<HazardField> avoid,
    @Schema(
            description =
                "Up to 8 enemies that move, as they stand before `played`. Those that have gone, and"
                    + " empty items, do not count among the 8. Default: none.")
        @ArraySchema(maxItems = Enemy.MOST_LISTED)
        @Nullable List<EnemyField> enemies,
    @Schema(
            description =
                "Whether Q*bert has a fifth move, `WAIT`, written `W`: a turn in which he stays on his"
                    + " cube and it does not change colour. It counts as one hop. Default: false.")
        @Nullable Boolean mayWait,
    @Schema(
            description =
                "Hops already made from `start`, such as `DL DR`. The answer is about what is left after them. Not with `route`.")
        @Nullable RouteField played,
    @Schema(
            description =
                "The engine. `AUTO` and `SWEEP` search over how often each edge is hopped, and among"
                    + " enemies hop by hop. `ASTAR` always does, guided by pattern tables. `ASTAR_NEAREST`,"
                    + " `ASTAR_COUNT` and `DIJKSTRA` have weaker guides, which suit only small"
                    + " pyramids. `GREEDY` builds a route without proving it.",
            defaultValue = "AUTO",
            nullable = true)
        @Nullable Algorithm algorithm,
    @Schema(
            description =
                "The search's budget. If it is left out, a server with the default settings gives"
                    + " 5,000 to hints, reviews, solutions and traces, 100 to `next`, and 60,000 to"
                    + " the rest. It is cut to 600,000 for plans and jobs, and to 60,000 for the rest.",
            minimum = "1")
        @Nullable Long timeLimitMillis) {

  public Query query(Duration defaultTime, Duration maxTime) {
    Query before = queryBeforePlayed(defaultTime, maxTime);
    Puzzle now = before.puzzle().afterPlayed(playedRoute());
    return new Query(now, before.algorithm(), before.timeLimit());
  }

  /**
   * The query about the position before {@link #playedRoute}, for a caller that plays those hops
   * later.
   */
  public Query queryBeforePlayed(Duration defaultTime, Duration maxTime) {
    Duration time = time(timeLimitMillis, defaultTime, maxTime);
    Algorithm engine = Objects.requireNonNullElse(algorithm, Algorithm.AUTO);
    return new Query(withoutChance(beforePlayed()), engine, time);
  }

  /** The budget of any request that has a {@code timeLimitMillis}. */
  public static Duration time(@Nullable Long millis, Duration defaultTime, Duration maxTime) {
    if (millis != null && millis < 1) {
      throw new InvalidInputException(
          "/timeLimitMillis", "timeLimitMillis is %d; it must be at least 1".formatted(millis));
    }
    Duration time = millis == null ? defaultTime : Duration.ofMillis(millis);
    return time.compareTo(maxTime) < 0 ? time : maxTime;
  }

  /** The position that is left after the hops that have been played. Nothing in it wanders. */
  public Puzzle puzzle() {
    return withoutChance(beforePlayed()).afterPlayed(playedRoute());
  }

  /** Like {@link #puzzle}, for the requests that take enemies that wander. */
  public Puzzle puzzleThatMayWander() {
    Puzzle puzzle = beforePlayed();
    if (puzzle.hasWanderers() && playedRoute().length() > 0) {
      throw new InvalidInputException(
          "/played",
          "played does not say where the enemies have wandered; send the position as it is now,"
              + " such as the rest that /qbert/verify gives, to /qbert/next or /qbert/picture");
    }
    return puzzle.afterPlayed(playedRoute());
  }

  public Route playedRoute() {
    return played == null ? Route.of() : played.route();
  }

  /**
   * Returns this request, for use beside a {@code route}. It refuses {@code played}, which cannot
   * go with one.
   */
  public PlanRequest beforeRoute() {
    if (playedRoute().length() > 0) {
      throw new InvalidInputException(
          "/played", "played cannot go with route; put its hops at the start of route");
    }
    return this;
  }

  /** A warning for each part of this request that has no effect on its {@code puzzle}. */
  public List<String> warnings(Puzzle puzzle) {
    return target == null || target.marks() == null ? List.of() : TargetField.warnings(puzzle);
  }

  /** Refuses an enemy that wanders, since no answer could be proved among such enemies. */
  private static Puzzle withoutChance(Puzzle puzzle) {
    for (int i = 0; i < puzzle.enemies().size(); i++) {
      if (puzzle.enemies().get(i).wanders()) {
        throw new InvalidInputException(
            "/enemies/" + i + "/wander",
            "enemy %d wanders at random, which only /qbert/next, /qbert/verify and /qbert/picture take"
                .formatted(i));
      }
    }
    return puzzle;
  }

  private Puzzle beforePlayed() {
    try {
      return assemble();
    } catch (PuzzleFault fault) {
      throw blame(fault);
    }
  }

  private Puzzle assemble() {
    Rule chosen = chosenRule(rule, level);
    Pyramid now = now();
    return new Puzzle(
        chosen,
        now,
        target == null
            ? Pyramid.filled(now.height(), chosen.highestColour())
            : target.pyramid(chosen, now.height()),
        start == null ? Cube.APEX : start.cube("/start"),
        end == null ? null : end.cube("/end"),
        discs == null ? List.of() : each(discs, "/discs", DiscField::disc),
        discsLandOn == null ? Cube.APEX : discsLandOn.cube("/discsLandOn"),
        avoid == null ? List.of() : each(avoid, "/avoid", HazardField::hazard),
        enemies == null ? List.of() : EnemyField.enemies(enemies, now),
        Boolean.TRUE.equals(mayWait));
  }

  /** Reads the items of a list, each with its own pointer. */
  static <F, T> List<T> each(List<F> fields, String pointer, BiFunction<F, String, T> read) {
    return IntStream.range(0, fields.size())
        .mapToObj(i -> read.apply(fields.get(i), pointer + "/" + SentList.indexAsSent(fields, i)))
        .toList();
  }

  /** The rule of any request that has a {@code rule} and a {@code level}. */
  public static Rule chosenRule(@Nullable Rule rule, @Nullable Integer level) {
    if (level == null) {
      return Objects.requireNonNullElse(rule, Rule.TOGGLE);
    }
    if (level < 1 || level > Rule.LAST_LEVEL) {
      throw new InvalidInputException(
          "/level", "level is %d; the arcade has levels 1 to %d".formatted(level, Rule.LAST_LEVEL));
    }
    Rule ofLevel = Rule.ofLevel(level);
    if (rule != null && rule != ofLevel) {
      throw new InvalidInputException(
          "/level", "level %d has the rule %s, but rule is %s".formatted(level, ofLevel, rule));
    }
    return ofLevel;
  }

  private Pyramid now() {
    if (colours == null) {
      return Pyramid.filled(Objects.requireNonNullElse(rows, ARCADE_ROWS), 0);
    }
    Pyramid now = colours.pyramid(UnaryOperator.identity());
    if (rows != null && rows != now.height()) {
      throw new InvalidInputException(
          "/rows", "rows is %d, but colours has %s".formatted(rows, Count.of(now.height(), "row")));
    }
    return now;
  }

  /** Points at the field that gave the faulty part, in the form in which the request gave it. */
  private InvalidInputException blame(PuzzleFault fault) {
    String message = String.valueOf(fault.getMessage());
    PyramidField marks =
        switch (fault.part) {
          case COLOURS -> colours;
          case TARGET -> target == null ? null : target.marks();
          default -> null;
        };
    if (marks != null) {
      return marks.blame(fault.index, message);
    } else if (fault.index == PuzzleFault.WHOLE) {
      return new InvalidInputException("/" + fault.part, message);
    }
    // A puzzle numbers its enemies as they were sent, but not the items of these two lists.
    List<?> items =
        switch (fault.part) {
          case DISCS -> discs;
          case AVOID -> avoid;
          default -> null;
        };
    int index = items == null ? fault.index : SentList.indexAsSent(items, fault.index);
    return new InvalidInputException("/" + fault.part + "/" + index, message);
  }
}
