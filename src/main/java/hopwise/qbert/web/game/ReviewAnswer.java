package hopwise.qbert.web.game;

import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.play.Review;
import hopwise.qbert.web.plan.Standing;
import hopwise.qbert.web.plan.Standing.StoppedBy;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "RouteReview", description = "Where a player lost hops, and what was better.")
record ReviewAnswer(
    @Schema(description = "The shortest route found from the start; null with none.")
        @Nullable Integer optimalLength,
    @Schema(description = "No route from the start is shorter; null if there is none.")
        @Nullable Integer lowerBound,
    @Schema(description = "The number of hops given.") int length,
    @Schema(description = "How many hops first finished the puzzle; null if it was not finished.")
        @Nullable Integer solvedAt,
    @Schema(description = "Whether `optimalLength` and every hop are proved.") boolean proved,
    @Schema(description = "Unless `proved`: what ended the search.") @Nullable StoppedBy stoppedBy,
    @Schema(description = "Each hop, up to `solvedAt` or to the one before `failedHop`.")
        List<Grade> hops,
    @Schema(description = "The index of the first illegal hop, if it comes before the finish.")
        @Nullable Integer failedHop,
    @Schema(description = "Why that hop is illegal.") @Nullable String reason) {

  @Schema(name = "HopGrade", description = "One hop of the game.")
  record Grade(
      @Schema(description = "The hop that was played.") Hop direction,
      @Schema(
              description =
                  "The fewest hops left after it; null once no route is left. Unless `proved`, it"
                      + " is the shortest route that was found.")
          @Nullable Integer remaining,
      @Schema(description = "No route after it is shorter than this; null once none is left.")
          @Nullable Integer lowerBound,
      @Schema(
              description =
                  "The hops that it cost: 1 + `remaining` − the one before. Null once no route is"
                      + " left, and where either length is not proved.")
          @Nullable Integer lost,
      @Schema(description = "The directions that are proved to lose nothing here.") List<Hop> best,
      @Schema(description = "Whether the figures are proved and `best` is complete.")
          boolean proved) {}

  static ReviewAnswer of(Route game, Review review) {
    int graded = review.grades().size();
    return new ReviewAnswer(
        Standing.orNull(review.plan().length()),
        Standing.orNull(review.plan().lowerBound()),
        game.length(),
        review.solved() ? graded : null,
        review.limit() == null,
        StoppedBy.of(review.limit()),
        review.grades().stream().map(ReviewAnswer::grade).toList(),
        review.failure() == null ? null : graded,
        review.failure());
  }

  private static Grade grade(Review.Grade grade) {
    return new Grade(
        grade.hop(),
        Standing.orNull(grade.after().length()),
        Standing.orNull(grade.after().lowerBound()),
        grade.lost(),
        grade.best().hops(),
        grade.limit() == null);
  }
}
