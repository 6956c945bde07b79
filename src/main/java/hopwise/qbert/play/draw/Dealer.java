package hopwise.qbert.play.draw;

import hopwise.qbert.Puzzle;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.play.Waypoint;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Draws {@link Sketch}es until enough of them meet the wishes. A sketch that is too short or too
 * easy makes the next one's walk a hop longer, and one that is too long, too hard or not unique
 * makes it a hop shorter.
 */
public final class Dealer {
  /** Effort is counted in sketches, so that it is the same on every machine. */
  public static final int TRIES_A_PUZZLE = 2_000;

  /** A walk is at most so many times the landings that the uncoloured pyramid needs. */
  private static final int LONGEST_WALK = 4;

  /**
   * Enemies cost at most so many hops, which is one detour under CYCLE. Proving that they cost more
   * can take minutes.
   */
  private static final int LONGEST_DETOUR = 6;

  /** A puzzle, the length of its shortest routes, and the {@link Beginner}'s corrections. */
  public record Drawn(Puzzle puzzle, int length, int difficulty) {}

  /**
   * The puzzles that were found.
   *
   * @param limit what cut the search short; null if all were found or the tries were used up
   */
  public record Deal(List<Drawn> puzzles, @Nullable Limit limit) {}

  private final Lookahead lookahead;
  private final Wishes wishes;
  private final Random random;
  private final Budget budget;
  private final Map<Puzzle, Drawn> drawn = new LinkedHashMap<>();

  private Dealer(Planner planner, Wishes wishes, long seed, Budget budget) {
    lookahead = new Lookahead(planner, Algorithm.AUTO);
    this.wishes = wishes;
    this.budget = budget;
    // Random keeps 48 bits, and begins much the same for neighbouring seeds. So they are spread.
    random = new Random((seed * 0x9e3779b97f4a7c15L) >>> 16);
  }

  /** Up to {@code count} different puzzles. A smaller count gives the first of the same ones. */
  public static Deal deal(Planner planner, Wishes wishes, long seed, int count, Budget budget) {
    Dealer dealer = new Dealer(planner, wishes, seed, budget);
    Limit limit = null;
    try {
      boolean found = true;
      while (found && dealer.drawn.size() < count) {
        found = dealer.drawOne();
      }
    } catch (LimitReached reached) {
      limit = reached.limit();
    }
    return new Deal(List.copyOf(dealer.drawn.values()), limit);
  }

  private boolean drawOne() {
    int longest = LONGEST_WALK * wishes.landings();
    int most = Math.min(wishes.length().most(), 2 * wishes.landings());
    int least = Math.min(Math.max(wishes.length().least(), most / 3), most);
    int hops = least + random.nextInt(most - least + 1);
    int before = drawn.size();
    for (int tries = 0; tries < TRIES_A_PUZZLE && drawn.size() == before; tries++) {
      budget.check();
      int change = Sketch.draw(wishes, hops, random).map(this::judge).orElse(0);
      hops = Math.max(1, Math.min(hops + change, longest));
    }
    return drawn.size() > before;
  }

  /** Keeps a puzzle that is new and meets the wishes, or else says how the walk should change. */
  private int judge(Puzzle puzzle) {
    if (drawn.containsKey(puzzle)) {
      return random.nextInt(3) - 1;
    }
    Puzzle free = puzzle.withoutEnemies();
    Optional<Waypoint> solved =
        Waypoint.of(free, lookahead.planner().plan(free, Algorithm.AUTO, budget.share(1)));
    if (solved.isPresent() && wishes.enemies() > 0) {
      int par = solved.get().remaining();
      if (par >= wishes.longestWithoutEnemies()) {
        return -1;
      }
      solved =
          lookahead
              .between(puzzle, par, par + LONGEST_DETOUR, budget)
              .filter(among -> among.remaining() > par);
    }
    if (solved.isEmpty()) {
      return 0;
    }
    Waypoint start = solved.get();
    int change = wishes.length().direction(start.remaining());
    if (change != 0 || (wishes.essential() && !needsItsDiscs(start))) {
      return change;
    } else if (wishes.unique() && !isUnique(start)) {
      return -1;
    }
    int difficulty = Beginner.corrections(start, lookahead, budget);
    change = wishes.difficulty().direction(difficulty);
    if (change == 0) {
      drawn.put(puzzle, new Drawn(puzzle, start.remaining(), difficulty));
    }
    return change;
  }

  private boolean needsItsDiscs(Waypoint start) {
    Puzzle without = start.puzzle().withDiscs(List.of());
    return lookahead.between(without, start.remaining(), start.remaining(), budget).isEmpty();
  }

  /** Whether no position along one shortest route has a second best hop. */
  private boolean isUnique(Waypoint start) {
    Waypoint at = start;
    while (at.remaining() > 0) {
      Waypoint from = at;
      List<Waypoint> best =
          Beginner.HOPS.stream()
              .flatMap(hop -> lookahead.after(from, hop, budget).stream())
              .toList();
      if (best.size() > 1) {
        return false;
      }
      at = best.get(0);
    }
    return true;
  }
}
