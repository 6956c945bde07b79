package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.capacity.Refusal;
import hopwise.input.Count;
import hopwise.input.InvalidInputException;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.play.draw.Dealer;
import hopwise.qbert.play.draw.Miss;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.web.position.CubeAnswer;
import hopwise.qbert.web.position.DiscField;
import hopwise.qbert.web.position.EnemyField;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.json.DocumentedAs;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

@Schema(name = "RandomPuzzles", description = "Different solvable positions, drawn from a seed.")
record RandomAnswer(
    @Schema(description = "The seed that gives these puzzles again.") String seed,
    @Schema(description = "As many as `count` asked for.") List<Drawn> puzzles) {

  @Schema(name = "RandomPuzzle", description = "A position, its par and its difficulty.")
  record Drawn(
      @Schema(description = "The position, which is a plan request as it stands.") Position request,
      @Schema(description = "The proved length of its shortest routes.") int length,
      @Schema(
              description =
                  "How often a coach must stop a beginner from losing hops, if the beginner always"
                      + " heads for the nearest unfinished cube. At 0 that is all it takes to make"
                      + " par.")
          int difficulty) {}

  /**
   * Has only the fields that a deal chooses. A field that a later release adds to positions must
   * not change the answer to a released seed.
   */
  @DocumentedAs(PlanRequest.class)
  record Position(
      Rule rule,
      List<String> colours,
      CubeAnswer start,
      List<DiscField> discs,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<EnemyField> enemies,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean mayWait) {}

  /** Refuses to answer with fewer puzzles than were asked for. */
  static RandomAnswer of(String seed, int count, Dealer.Deal deal) {
    int found = deal.puzzles().size();
    if (found == count) {
      return new RandomAnswer(seed, deal.puzzles().stream().map(RandomAnswer::drawn).toList());
    }
    String progress = "%d of %s".formatted(found, Count.of(count, "puzzle"));
    if (deal.limit() == null) {
      throw new InvalidInputException(
          "found %s; %d more tries gave no new one that meets the wishes, so widen them%s"
              .formatted(progress, Dealer.TRIES_A_PUZZLE, blame(deal.misses())));
    } else if (deal.limit() != Limit.CANCELLED && deal.limit() != Limit.CROWDED) {
      throw new InvalidInputException(
          "%s after finding %s; ask for fewer or smaller ones, or widen the wishes%s"
              .formatted(deal.limit().words(), progress, blame(deal.misses())));
    }
    throw new Refusal.Busy(deal.limit().words());
  }

  /**
   * Names the wish that turned most candidates away. If some got past that one, it also names the
   * wish that stopped those which got furthest, since that may be the one that cannot be met.
   */
  private static String blame(Map<Miss, Integer> misses) {
    if (misses.isEmpty()) {
      return "";
    }
    Map<String, Integer> byWish = new HashMap<>();
    misses.forEach((miss, times) -> byWish.merge(miss.wish(), times, Integer::sum));
    Comparator<Miss> byBlame =
        Comparator.<Miss>comparingInt(miss -> byWish.getOrDefault(miss.wish(), 0))
            .thenComparingInt(miss -> misses.getOrDefault(miss, 0));
    Miss most = Collections.max(misses.keySet(), byBlame);
    Miss furthest = Collections.max(misses.keySet());
    int all = misses.values().stream().mapToInt(Integer::intValue).sum();
    String blame =
        ". The wish that turned most candidates away was %s (%d of %d): %s"
            .formatted(most.wish(), byWish.get(most.wish()), all, most.cause());
    return furthest.wish().equals(most.wish())
        ? blame
        : "%s. Those that got furthest failed %s: %s"
            .formatted(blame, furthest.wish(), furthest.cause());
  }

  private static Drawn drawn(Dealer.Drawn drawn) {
    Puzzle puzzle = drawn.puzzle();
    Position position =
        new Position(
            puzzle.rule(),
            puzzle.colours().rows(),
            CubeAnswer.of(puzzle.start()),
            DiscField.of(puzzle.discs()),
            EnemyField.of(puzzle.enemies()),
            puzzle.mayWait());
    return new Drawn(position, drawn.length(), drawn.difficulty());
  }
}
