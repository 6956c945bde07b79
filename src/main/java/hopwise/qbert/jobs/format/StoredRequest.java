package hopwise.qbert.jobs.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemy;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JSON in a job's {@code request} column. These records are the format and serve nothing else,
 * so that a change to the game or the API cannot change it by accident.
 *
 * <p>Format 2 adds three fields to format 1: a disc's {@code at}, {@code discsLandOn} and {@code
 * avoid}. A request that needs none of them is written as format 1, which release 1.0.0 can run.
 */
public final class StoredRequest {
  private record Place(int row, int col) {
    static Place of(Cube cube) {
      return new Place(cube.row(), cube.col());
    }

    Cube cube() {
      return new Cube(row, col);
    }
  }

  /** Has either a side and a row, or a place. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Ride(@Nullable String side, @Nullable Integer row, @Nullable Place at) {
    static Ride of(Disc disc) {
      Disc.Side side = disc.side();
      return side == null
          ? new Ride(null, null, Place.of(disc.at()))
          : new Ride(side.name(), disc.row(), null);
    }

    Disc disc() {
      return at == null
          ? Disc.beside(Disc.Side.valueOf(requireNonNull(side)), requireNonNull(row))
          : new Disc(at.cube());
    }
  }

  /** Is written as {@code [hop, row, col]}, so that the column holds an enemy on every cube. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private record Threat(int hop, int row, int col) {}

  private record Request(
      int format,
      String rule,
      List<String> colours,
      List<String> target,
      Place start,
      @Nullable Place end,
      List<Ride> discs,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Place discsLandOn,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable List<Threat> avoid,
      String algorithm,
      long timeLimitMillis) {}

  private StoredRequest() {}

  public static String write(Query query) {
    Puzzle puzzle = query.puzzle();
    Cube end = puzzle.end();
    List<Ride> discs = puzzle.discs().stream().map(Ride::of).toList();
    Place landing = puzzle.discsLandOn().equals(Cube.APEX) ? null : Place.of(puzzle.discsLandOn());
    List<Threat> avoid =
        puzzle.avoid().stream()
            .map(it -> new Threat(it.hop(), it.cube().row(), it.cube().col()))
            .toList();
    boolean fitsFirst =
        landing == null && avoid.isEmpty() && discs.stream().allMatch(ride -> ride.at() == null);
    return StoredJson.write(
        new Request(
            fitsFirst ? 1 : 2,
            puzzle.rule().name(),
            puzzle.colours().rows(),
            puzzle.target().rows(),
            Place.of(puzzle.start()),
            end == null ? null : Place.of(end),
            discs,
            landing,
            avoid,
            query.algorithm().name(),
            query.timeLimit().toMillis()));
  }

  public static Query read(String json) {
    Request request = StoredJson.read(json, Request.class);
    Place end = request.end();
    Place landing = request.discsLandOn();
    List<Threat> avoid = requireNonNullElse(request.avoid(), List.of());
    Puzzle puzzle =
        new Puzzle(
            Rule.valueOf(request.rule()),
            new Pyramid(request.colours()),
            new Pyramid(request.target()),
            request.start().cube(),
            end == null ? null : end.cube(),
            request.discs().stream().map(Ride::disc).toList(),
            landing == null ? Cube.APEX : landing.cube(),
            avoid.stream().map(it -> new Enemy(it.hop(), new Cube(it.row(), it.col()))).toList());
    Duration timeLimit = Duration.ofMillis(request.timeLimitMillis());
    return new Query(puzzle, Algorithm.valueOf(request.algorithm()), timeLimit);
  }
}
