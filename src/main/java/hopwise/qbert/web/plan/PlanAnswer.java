package hopwise.qbert.web.plan;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.picture.Picture;
import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.picture.PlanPicture;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.web.position.CubeAnswer;
import hopwise.web.json.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

@Schema(name = "Plan", description = "The shortest route, or the best that the budget gave.")
public record PlanAnswer(
    @JsonUnwrapped Standing standing,
    @Schema(description = "The route; empty if there is none.") Collection<Landing> hops,
    @Schema(description = "The route as text, such as `DL DR UR`.") String notation,
    @Schema(
            description =
                "Why `lowerBound` holds; null while an unproved plan's bound is 0, and in jobs that release 1.0.0 ran.")
        @Nullable ProofAnswer proof,
    @Schema(description = "The work that found it.") StatsAnswer stats,
    @Schema(description = "A sentence for each part of the request that had no effect.")
        List<String> warnings,
    @Schema(description = "The job that holds this plan; null if none does.") @Nullable UUID jobId,
    @JsonIgnore Supplier<Picture> picture) {

  @Schema(description = "One hop of a route.")
  public record Landing(
      @Schema(description = "The way to hop, or `WAIT` where the position has `mayWait`.")
          Hop direction,
      @Schema(description = "The cube landed on.") CubeAnswer to,
      @Schema(description = "That cube's colour after the landing.") int colour,
      @Schema(description = "Whether the hop boards a disc.") boolean disc,
      @Schema(description = "Each of the request's `enemies`, after its move in this turn.")
          List<EnemyPlace> enemies) {
    static Landing of(Replay.Landing made) {
      return new Landing(
          made.hop(),
          CubeAnswer.of(made.to()),
          made.colour(),
          made.disc(),
          new LazyList<>(made.enemies().size(), i -> EnemyPlace.of(made.enemies().place(i))));
    }
  }

  @Schema(description = "Where an enemy is after a turn.")
  public record EnemyPlace(
      @Schema(description = "Its place, which may have no cube; null once it has gone.")
          @Nullable CubeAnswer at,
      @Schema(description = "Whether it has left for good.") boolean gone) {
    static EnemyPlace of(@Nullable Cube place) {
      return new EnemyPlace(place == null ? null : CubeAnswer.of(place), place == null);
    }
  }

  @Schema(name = "Proof", description = "The argument that gives a plan's lower bound.")
  public record ProofAnswer(
      @Schema(
              description =
                  "Its kind, such as `BALANCE` or `SEARCH`. Later releases may add others.")
          String method,
      @Schema(description = "The argument, in words and numbers.") String text) {}

  /**
   * Replays the plan's route, so that the service never answers with a wrong one, whether it came
   * from a search or from storage.
   */
  public static PlanAnswer of(
      Puzzle puzzle, Plan plan, @Nullable UUID jobId, List<String> warnings) {
    Route route = plan.route() == null ? new Route(List.of()) : plan.route();
    Replay replay = plan.route() == null ? null : Replay.of(puzzle, route);
    if (replay != null && !replay.solved()) {
      throw new IllegalStateException(route.notation() + " does not solve " + puzzle);
    }
    return new PlanAnswer(
        Standing.of(plan),
        replay == null ? List.of() : landings(replay.landings()),
        route.notation(),
        plan.proof() == null ? null : new ProofAnswer(plan.proof().method(), plan.proof().text()),
        StatsAnswer.of(plan),
        warnings,
        jobId,
        () -> PlanPicture.of(puzzle, plan));
  }

  /** Hops with their enemies are many times a route's size, so each is made as it is written. */
  private static Collection<Landing> landings(List<Replay.Landing> made) {
    return new AbstractCollection<>() {
      @Override
      public Iterator<Landing> iterator() {
        return made.stream().map(Landing::of).iterator();
      }

      @Override
      public int size() {
        return made.size();
      }
    };
  }

  /** This plan with its route only as {@code notation}. */
  public PlanAnswer withoutHops() {
    return new PlanAnswer(standing, List.of(), notation, proof, stats, warnings, jobId, picture);
  }
}
