package hopwise.qbert.jobs.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import hopwise.qbert.Steps;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JSON in a job's {@code request} column. These records are the format and serve nothing else,
 * so that a change to the game or the API cannot change it by accident.
 *
 * <p>Format 2 added a disc's {@code at}, {@code discsLandOn} and {@code avoid} to format 1. Format
 * 3 added {@code enemies}.
 */
public final class StoredRequest {
  record Place(int row, int col) {
    static Place of(Cube cube) {
      return new Place(cube.row(), cube.col());
    }

    Cube cube() {
      return new Cube(row, col);
    }
  }

  /** Has a place, or in formats 1 and 2 a side and a row. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Ride(@Nullable String side, @Nullable Integer row, @Nullable Place at) {
    Disc disc() {
      return at == null
          ? Disc.beside(Disc.Side.valueOf(requireNonNull(side)), requireNonNull(row))
          : new Disc(at.cube());
    }
  }

  /** Is written as {@code [hop, row, col]}, since there can be thousands. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private record Threat(int hop, int row, int col) {}

  private record Mover(
      List<Place> path,
      String then,
      List<Integer> pace,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> steps) {
    static Mover of(Enemy enemy) {
      Steps steps = enemy.steps();
      return new Mover(
          enemy.path().stream().map(Place::of).toList(),
          enemy.then().name(),
          enemy.pace(),
          steps == null ? null : steps.lines());
    }

    Enemy enemy(Pyramid pyramid) {
      return new Enemy(
          path.stream().map(Place::cube).toList(),
          Enemy.Then.valueOf(then),
          pace,
          steps == null ? null : Steps.of(steps, pyramid));
    }
  }

  private record Request(
      int format,
      String rule,
      List<String> colours,
      List<String> target,
      Place start,
      @Nullable Place end,
      List<Ride> discs,
      @Nullable Place discsLandOn,
      @Nullable List<Threat> avoid,
      @Nullable List<Mover> enemies,
      String algorithm,
      long timeLimitMillis) {}

  private StoredRequest() {}

  public static String write(Query query) {
    Puzzle puzzle = query.puzzle();
    Cube end = puzzle.end();
    return StoredJson.write(
        new Request(
            StoredJson.NEWEST_FORMAT,
            puzzle.rule().name(),
            puzzle.colours().rows(),
            puzzle.target().rows(),
            Place.of(puzzle.start()),
            end == null ? null : Place.of(end),
            puzzle.discs().stream().map(disc -> new Ride(null, null, Place.of(disc.at()))).toList(),
            Place.of(puzzle.discsLandOn()),
            puzzle.avoid().stream()
                .map(it -> new Threat(it.hop(), it.cube().row(), it.cube().col()))
                .toList(),
            puzzle.enemies().stream().map(Mover::of).toList(),
            query.algorithm().name(),
            query.timeLimit().toMillis()));
  }

  public static Query read(String json) {
    Request request = StoredJson.read(json, Request.class);
    Place end = request.end();
    Place landing = request.discsLandOn();
    List<Threat> avoid = requireNonNullElse(request.avoid(), List.of());
    List<Mover> enemies = requireNonNullElse(request.enemies(), List.of());
    Pyramid colours = new Pyramid(request.colours());
    Puzzle puzzle =
        new Puzzle(
            Rule.valueOf(request.rule()),
            colours,
            new Pyramid(request.target()),
            request.start().cube(),
            end == null ? null : end.cube(),
            request.discs().stream().map(Ride::disc).toList(),
            landing == null ? Cube.APEX : landing.cube(),
            avoid.stream().map(it -> new Hazard(it.hop(), new Cube(it.row(), it.col()))).toList(),
            enemies.stream().map(it -> it.enemy(colours)).toList());
    Duration timeLimit = Duration.ofMillis(request.timeLimitMillis());
    return new Query(puzzle, Algorithm.valueOf(request.algorithm()), timeLimit);
  }
}
