package hopwise.qbert.play.draw;

import hopwise.qbert.Puzzle;
import hopwise.qbert.play.Beginner;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.play.Waypoint;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Draws candidates until enough of them meet the wishes. Each is a {@link Sketch}, made from a
 * random walk. A candidate that is too short or too easy makes the next one's walk a hop longer.
 * One that is too long, too hard or not unique makes it a hop shorter.
 *
 * <p>A candidate is kept or turned away only on proved facts. If a limit leaves one undecided, the
 * deal ends there and never goes on to the next. So the time limit can decide whether there is an
 * answer, but never which puzzles are in it. A search among enemies that outgrows the memory is
 * {@linkplain Lookahead#splits split}, so a smaller heap only makes a deal slower.
 */
public final class Dealer {
  /**
   * It gives up after this many candidates for one puzzle. That is a count, so that it is the same
   * on every machine.
   */
  public static final int TRIES_A_PUZZLE = 2_000;

  /** The longest walk, as a multiple of the landings that the uncoloured pyramid needs. */
  private static final int LONGEST_WALK = 4;

  /**
   * The most hops that enemies may add to par, which is one detour under CYCLE. To prove the par of
   * a longer detour can take minutes.
   */
  private static final int LONGEST_DETOUR = 6;

  /** A puzzle, the length of its shortest routes, and the {@link Beginner}'s corrections. */
  public record Drawn(Puzzle puzzle, int length, int difficulty) {}

  /**
   * The puzzles that were found.
   *
   * @param limit what cut the search short; null if all were found or the tries were used up
   * @param misses how many candidates were turned away for each reason, since the last puzzle was
   *     found
   */
  public record Deal(List<Drawn> puzzles, @Nullable Limit limit, Map<Miss, Integer> misses) {}

  private final Lookahead lookahead;
  private final Wishes wishes;
  private final Random random;
  private final Budget budget;
  private final Map<Puzzle, Drawn> drawn = new LinkedHashMap<>();
  private final Map<Miss, Integer> misses = new EnumMap<>(Miss.class);

  private Dealer(Planner planner, Wishes wishes, long seed, Budget budget) {
    lookahead = new Lookahead(planner, Algorithm.AUTO, true);
    this.wishes = wishes;
    this.budget = budget;
    // Random keeps only 48 bits of a seed, and its first numbers are alike for neighbouring seeds.
    // The product spreads neighbours apart.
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
    return new Deal(List.copyOf(dealer.drawn.values()), limit, dealer.misses);
  }

  private boolean drawOne() {
    int longest = LONGEST_WALK * wishes.landings();
    int most = Math.min(wishes.length().most(), 2 * wishes.landings());
    int least = Math.min(Math.max(wishes.length().least(), most / 3), most);
    int hops = least + random.nextInt(most - least + 1);
    misses.clear();
    for (int tries = 0; tries < TRIES_A_PUZZLE; tries++) {
      budget.check();
      Miss miss = tryCandidate(hops);
      if (miss == null) {
        return true;
      }
      misses.merge(miss, 1, Integer::sum);
      // After a repeat, the walk changes at random in search of lengths that have new puzzles.
      int change = miss == Miss.ALREADY_DEALT ? random.nextInt(3) - 1 : miss.moreHops();
      hops = Math.max(1, Math.min(hops + change, longest));
    }
    return false;
  }

  /**
   * Draws a candidate from a walk of {@code hops} hops. Keeps it and returns null, or says why not.
   */
  private @Nullable Miss tryCandidate(int hops) {
    Sketch sketch = new Sketch(wishes, random);
    if (!sketch.digHoles()) {
      return Miss.HOLES_NOT_MIRRORED;
    } else if (!sketch.placeDiscs()) {
      return Miss.NO_PLACE_FOR_DISCS;
    }
    Optional<Puzzle> puzzle = sketch.colour(hops);
    if (puzzle.isEmpty()) {
      return Miss.WALK_CAUGHT;
    }
    return drawn.containsKey(puzzle.get()) ? Miss.ALREADY_DEALT : solveAndJudge(puzzle.get());
  }

  /** Finds par, first without the enemies and then among them. */
  private @Nullable Miss solveAndJudge(Puzzle puzzle) {
    Puzzle free = puzzle.withoutEnemies();
    Optional<Waypoint> alone =
        Waypoint.of(free, lookahead.planner().plan(free, Algorithm.AUTO, budget));
    if (alone.isEmpty()) {
      return Miss.MIRRORED_WITHOUT_ROUTE;
    } else if (wishes.enemies() == 0) {
      return judge(new Waypoint(puzzle, alone.get().route()));
    }
    int par = alone.get().remaining();
    if (par >= wishes.tooLongWithoutEnemies()) {
      return par >= wishes.length().most() ? Miss.TOO_LONG : Miss.TOO_LONG_FOR_ENEMIES;
    }
    Optional<Waypoint> among = lookahead.between(puzzle, par, par + LONGEST_DETOUR, budget);
    if (among.isEmpty() || among.get().remaining() == par) {
      return Miss.NO_FITTING_DETOUR;
    }
    return judge(among.get());
  }

  /** Tests the wishes that need a shortest route, and keeps the puzzle if it meets them all. */
  private @Nullable Miss judge(Waypoint start) {
    if (start.remaining() < wishes.length().least()) {
      return Miss.TOO_SHORT;
    } else if (start.remaining() > wishes.length().most()) {
      return Miss.TOO_LONG;
    } else if (wishes.essential() && !needsItsDiscs(start)) {
      return Miss.DISCS_NOT_NEEDED;
    } else if (wishes.unique() && !isUnique(start)) {
      return Miss.NOT_UNIQUE;
    }
    int difficulty = Beginner.corrections(start, lookahead, budget);
    if (difficulty < wishes.difficulty().least()) {
      return Miss.TOO_EASY;
    } else if (difficulty > wishes.difficulty().most()) {
      return Miss.TOO_HARD;
    }
    drawn.put(start.puzzle(), new Drawn(start.puzzle(), start.remaining(), difficulty));
    return null;
  }

  private boolean needsItsDiscs(Waypoint start) {
    Puzzle without = start.puzzle().withDiscs(List.of());
    return lookahead.between(without, start.remaining(), start.remaining(), budget).isEmpty();
  }

  /**
   * Whether there is only one shortest route. If there were another, it would leave this one
   * somewhere by a second best move.
   */
  private boolean isUnique(Waypoint start) {
    Waypoint at = start;
    while (at.remaining() > 0) {
      Waypoint from = at;
      List<Waypoint> best =
          from.puzzle().moves().stream()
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
