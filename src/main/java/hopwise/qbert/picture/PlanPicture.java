package hopwise.qbert.picture;

import hopwise.input.Count;
import hopwise.picture.Picture;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.run.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A pyramid as a sheet: a headline, the position with a route on it, and a key. */
public final class PlanPicture {
  private static final Route NO_HOPS = new Route(List.of());

  private PlanPicture() {}

  /** The position alone. */
  public static Picture question(Puzzle puzzle) {
    return sheet("Colour the pyramid in the fewest hops", null, "", puzzle, NO_HOPS);
  }

  /** Somebody's hops, up to the first illegal one. */
  public static Picture attempt(Puzzle puzzle, Route route) {
    Replay replay = Replay.of(puzzle, route);
    Route made = new Route(route.hops().subList(0, replay.landings().size()));
    String outcome =
        replay.solved() ? ", solved" : replay.legal() ? ", not solved" : ", then an illegal one";
    Replay.Fault fault = replay.fault();
    // A picture numbers its hops from 1.
    String failure = fault == null ? null : fault.words(made.length() + 1);
    return sheet(Count.of(made.length(), "hop") + outcome, failure, "", puzzle, made);
  }

  /** A plan's route, and how much is proved. */
  public static Picture of(Puzzle puzzle, Plan plan) {
    String hops = Count.of(plan.length(), "hop");
    String title =
        switch (plan.status()) {
          case OPTIMAL -> hops + ", proved shortest";
          case FEASIBLE -> hops + ", not proved shortest";
          case NO_ROUTE -> "No route: proved impossible";
          case UNKNOWN -> "No route found, and none ruled out";
        };
    String bound = plan.proved() ? "" : ", lower bound " + plan.lowerBound();
    return sheet(
        title, plan.reason(), bound, puzzle, Objects.requireNonNullElse(plan.route(), NO_HOPS));
  }

  private static Picture sheet(
      String title, @Nullable String reason, String bound, Puzzle puzzle, Route route) {
    String rules =
        Count.of(puzzle.colours().height(), "row")
            + ", rule "
            + puzzle.rule()
            + (puzzle.mayWait() ? ", waiting allowed" : "")
            + bound
            + ".";
    List<String> below = new ArrayList<>(List.of(key(puzzle, route)));
    for (int i = 0; i < puzzle.enemies().size(); i++) {
      if (!puzzle.enemies().get(i).equals(Enemy.GONE)) {
        below.add(habits(i, puzzle.enemies().get(i)));
      }
    }
    if (route.length() > 0) {
      below.add(route.notation());
    }
    return new Picture(
        title,
        reason == null ? List.of(rules) : List.of(Picture.sentence(reason), rules),
        PyramidDrawing.of(puzzle, Replay.of(puzzle, route).landings()),
        below);
  }

  /** When an enemy moves, and among which moves it chooses if it wanders. */
  private static String habits(int number, Enemy enemy) {
    List<Integer> pace = enemy.pace().numbers();
    int once = pace.size() - enemy.pace().cycle();
    String first = once == 0 ? "" : "after " + turns(pace.subList(0, once)) + ", and then ";
    List<Integer> cycle = pace.subList(once, pace.size());
    String later =
        cycle.size() > 1
            ? "after " + turns(cycle) + ", over and over"
            : cycle.get(0) == 1 ? "every turn" : "every " + turns(cycle);
    String wander =
        enemy.wanders()
            ? " From the end of its path it goes " + listed(enemy.wander(), " or ") + " at random."
            : "";
    return "Enemy %d moves %s%s.%s".formatted(number, first, later, wander);
  }

  private static String turns(List<Integer> numbers) {
    return numbers.size() == 1
        ? Count.of(numbers.get(0), "turn")
        : listed(numbers, ", ") + " turns";
  }

  private static String listed(List<?> items, String between) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(between));
  }

  private static String key(Puzzle puzzle, Route route) {
    return "S is the start"
        + (puzzle.end() == null ? "" : ", the flag is the end")
        + (route.length() == 0 ? "." : ", and numbers are the hops that land on a cube.")
        + (route.hops().contains(Hop.WAIT) ? " A number with w is a wait there." : "")
        + (puzzle.discs().isEmpty() ? "" : " Discs land on the cube with the blue rim.")
        + (puzzle.avoid().isEmpty()
            ? ""
            : " A red tag lists the hops, from 1, on which an enemy is there.")
        + (puzzle.enemies().isEmpty()
            ? ""
            : " A dot with a number is where that enemy begins, or first comes on; a dashed line is its path."
                + " Red leaves, orange repeats and purple goes on to chase.")
        + " Pips count the colour that a cube starts with. It must end with colour "
        + puzzle.rule().highestColour()
        + " unless its side says otherwise.";
  }
}
