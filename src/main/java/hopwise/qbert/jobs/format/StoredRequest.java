package hopwise.qbert.jobs.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.qbert.ChaseTable;
import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Pace;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JSON in a job's {@code request} column. It stores the game's own names, such as those of the
 * rules, so fixtures in the tests fail if one of them changes.
 *
 * <p>Format 2 added a disc's {@code at}, {@code discsLandOn} and {@code avoid} to format 1. Format
 * 3 added {@code enemies}, and format 4 {@code mayWait} and an enemy's {@code paceCycle}. No job
 * has an enemy that wanders, since no plan can be made among those.
 */
public record StoredRequest(
    int format,
    Rule rule,
    List<String> colours,
    List<String> target,
    Cube start,
    @Nullable Cube end,
    List<Ride> discs,
    @Nullable Cube discsLandOn,
    @Nullable List<Threat> avoid,
    @Nullable List<Mover> enemies,
    @Nullable Boolean mayWait,
    Algorithm algorithm,
    long timeLimitMillis) {

  /** Has a place, or in formats 1 and 2 a side and a row. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Ride(Disc.@Nullable Side side, @Nullable Integer row, @Nullable Cube at) {
    Disc disc() {
      return at == null ? Disc.beside(requireNonNull(side), requireNonNull(row)) : new Disc(at);
    }
  }

  /** Is written as {@code [hop, row, col]}, since there can be thousands. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Threat(int hop, int row, int col) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Mover(
      List<Cube> path,
      Enemy.Then then,
      List<Integer> pace,
      @Nullable Integer paceCycle,
      @Nullable List<String> steps) {
    static Mover of(Enemy enemy) {
      List<String> steps = enemy.steps() == null ? null : enemy.steps().lines();
      return new Mover(
          enemy.path(), enemy.then(), enemy.pace().numbers(), enemy.pace().cycle(), steps);
    }

    Enemy enemy(Pyramid cubes) {
      return new Enemy(
          path,
          requireNonNull(then),
          Pace.of(pace, requireNonNullElse(paceCycle, 1)),
          steps == null ? null : ChaseTable.of(steps, cubes),
          List.of());
    }
  }

  public static String write(Query query) {
    Puzzle puzzle = query.puzzle();
    return StoredJson.write(
        new StoredRequest(
            StoredJson.NEWEST_FORMAT,
            puzzle.rule(),
            puzzle.colours().rows(),
            puzzle.target().rows(),
            puzzle.start(),
            puzzle.end(),
            puzzle.discs().stream().map(disc -> new Ride(null, null, disc.at())).toList(),
            puzzle.discsLandOn(),
            puzzle.avoid().stream()
                .map(it -> new Threat(it.hop(), it.cube().row(), it.cube().col()))
                .toList(),
            puzzle.enemies().stream().map(Mover::of).toList(),
            puzzle.mayWait(),
            query.algorithm(),
            query.timeLimit().toMillis()));
  }

  public static Query read(String json) {
    StoredRequest it = StoredJson.read(json, StoredRequest.class);
    return new Query(
        it.puzzle(), requireNonNull(it.algorithm), Duration.ofMillis(it.timeLimitMillis));
  }

  private Puzzle puzzle() {
    Pyramid cubes = new Pyramid(colours);
    List<Threat> threats = requireNonNullElse(avoid, List.of());
    return new Puzzle(
        rule,
        cubes,
        new Pyramid(target),
        start,
        end,
        discs.stream().map(Ride::disc).toList(),
        requireNonNullElse(discsLandOn, Cube.APEX),
        threats.stream().map(it -> new Hazard(it.hop, new Cube(it.row, it.col))).toList(),
        enemies == null ? List.of() : enemies.stream().map(it -> it.enemy(cubes)).toList(),
        requireNonNullElse(mayWait, false));
  }
}
