package hopwise.qbert.web.position;

import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.input.InvalidInputException;
import hopwise.qbert.ChaseTable;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemy;
import hopwise.qbert.Pace;
import hopwise.qbert.Pyramid;
import hopwise.web.json.LazyList;
import hopwise.web.json.SentList;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "MovingEnemy",
    description =
        "An enemy that moves after Q*bert's hops. A ball is a path with `LEAVE`, a guard is one with"
            + " `REPEAT`, and Coily is a falling egg's path with `CHASE`.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record EnemyField(
    @Schema(
            description =
                "Up to 200 places, its present one first. Each move takes it to the next, which need"
                    + " not be a neighbour. At a place without a cube it is off the board, and harmless.")
        @ArraySchema(maxItems = Enemy.LONGEST_PATH)
        List<CubeField> path,
    @Schema(
            description =
                "What its move does from the last place: `LEAVE` for good, `REPEAT` the path from the"
                    + " first, or `CHASE` Q*bert from then on. Default: `LEAVE`.")
        Enemy.@Nullable Then then,
    @Schema(
            description =
                "How many turns pass before each of its moves: up to 200 numbers from 1 to 1,000, of"
                    + " which the last `paceCycle` repeat. Default: `[1]`.")
        @ArraySchema(maxItems = Pace.MOST_NUMBERS)
        @Nullable List<Integer> pace,
    @Schema(
            description =
                "How many numbers at the end of `pace` repeat: `[5, 2, 1]` with 2 waits 5, 2, 1, 2,"
                    + " 1, … turns. No more than `pace` has. Default: 1.",
            minimum = "1",
            maximum = "" + Pace.LONGEST_CYCLE)
        @Nullable Integer paceCycle,
    @Schema(
            description =
                "How it chases: a line for each place that it may be on, with a word for each place"
                    + " that Q*bert may be on. A word is `UL`, `UR`, `DL`, `DR`, or `-` to stay. Places"
                    + " go row by row, holes included. Default: the first of those hops that begins a"
                    + " shortest way to Q*bert without discs.")
        @Nullable List<String> steps,
    @Schema(
            description =
                "Up to 8 words. From the last place of `path`, each of its moves takes one of them at"
                    + " random, and one that leads off the cubes takes it off for good. Where none leads to a"
                    + " cube, `then` applies, which cannot be `REPEAT`. Only `/qbert/next`,"
                    + " `/qbert/verify` and `/qbert/picture` take it. Default: none.")
        @ArraySchema(maxItems = Enemy.MOST_DRIFTS)
        @Nullable List<Drift> wander) {

  public static List<EnemyField> of(List<Enemy> enemies) {
    return new LazyList<>(enemies.size(), i -> of(enemies.get(i)));
  }

  private static EnemyField of(Enemy enemy) {
    ChaseTable steps = enemy.steps();
    return new EnemyField(
        enemy.path().stream()
            .map(cube -> new CubeField(cube.row(), cube.col(), null, null, null))
            .toList(),
        enemy.then(),
        enemy.pace().numbers(),
        enemy.pace().cycle() == 1 ? null : enemy.pace().cycle(),
        steps == null ? null : new LazyList<>(steps.places(), steps::line),
        enemy.wanders() ? enemy.wander() : null);
  }

  /** A request's enemies. One that was left out has gone, so that the next keeps its index. */
  static List<Enemy> enemies(List<EnemyField> fields, Pyramid pyramid) {
    List<Enemy> enemies = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      int index = SentList.indexAsSent(fields, i);
      enemies.addAll(Collections.nCopies(index - enemies.size(), Enemy.GONE));
      enemies.add(fields.get(i).enemy("/enemies/" + index, pyramid));
    }
    return enemies;
  }

  /** The enemy, for a request that holds this value at {@code pointer}. */
  private Enemy enemy(String pointer, Pyramid pyramid) {
    return new Enemy(
        PlanRequest.each(path, pointer + "/path", CubeField::cube),
        Objects.requireNonNullElse(then, Enemy.Then.LEAVE),
        Pace.of(
            Objects.requireNonNullElse(pace, List.of(1)), Objects.requireNonNullElse(paceCycle, 1)),
        chase(pointer + "/steps", pyramid),
        Objects.requireNonNullElse(wander, List.of()));
  }

  private @Nullable ChaseTable chase(String pointer, Pyramid pyramid) {
    try {
      return steps == null ? null : ChaseTable.of(steps, pyramid);
    } catch (InvalidInputException fault) {
      throw fault.under(pointer);
    }
  }
}
