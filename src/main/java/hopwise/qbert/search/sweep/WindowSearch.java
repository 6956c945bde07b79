package hopwise.qbert.search.sweep;

import hopwise.qbert.Cube;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Improves a walk by sweeping random windows of it again (large neighbourhood search). A window is
 * a slanted strip only a few cubes tall, so its table is small on any pyramid.
 *
 * <p>While the walk leaves some cubes wrong, windows go there and may lengthen it. After that they
 * shorten it. A result of equal length is taken too. It changes the walk, which may let a later
 * window shorten it.
 *
 * <p>It proves nothing. It offers the search each walk that solves the puzzle.
 */
final class WindowSearch implements Engine {
  /** Sweeping one small window takes about a millisecond. */
  private static final int UNITS_PER_WINDOW = 1_000;

  /**
   * The lookups that a window's table may take, for each unit of {@link #effort}. That is about a
   * millisecond.
   */
  private static final int LOOKUPS = 600_000;

  /** The expansions after which a window's search is given up, for each unit of {@link #effort}. */
  private static final int EXPANSIONS = 10_000;

  /**
   * This keeps one window within a few hundredths of a second, so that it cannot overrun a turn by
   * much.
   */
  private static final int MOST_EFFORT = 32;

  /** How much longer the walk may get in one window that puts its wrong cubes right. */
  private static final int HOPS_TO_MEND = 24;

  /**
   * It gives up after this many windows for each place without a gain. By then it has centred a
   * window on nearly every place several times.
   */
  private static final int WINDOWS_PER_PLACE = 12;

  private final Graph graph;
  private final Search search;
  private final SplittableRandom random = new SplittableRandom(0);
  private Route walk;

  /**
   * Rises with each window that leaves the length as it was, and is halved by each that changes it.
   */
  private int fruitless;

  /** The windows since the walk last got shorter. */
  private int sinceGain;

  /** Starts from a legal walk with the right end, which need not solve the puzzle. */
  WindowSearch(Graph graph, Route walk, Search search) {
    this.graph = graph;
    this.walk = walk;
    this.search = search;
  }

  /** Works for an eighth of its turn, and takes the full turn only if that shortened the route. */
  @Override
  public void advance(long work) {
    int before = search.bestLength();
    shorten(work / 8);
    if (search.bestLength() < before) {
      shorten(work);
    }
  }

  /** Sweeps windows for about {@code work} units, or less if that settles the search. */
  void shorten(long work) {
    Route best = search.best();
    if (best != null
        && (best.length() < walk.length() || Tally.of(graph, walk).wrongCubes().length > 0)) {
      walk = best;
      sinceGain = 0;
    }
    for (long left = work / UNITS_PER_WINDOW;
        left > 0 && !search.settled() && spent() == null;
        left -= effort()) {
      Tally tally = Tally.of(graph, walk);
      int[] wrong = tally.wrongCubes();
      int before = walk.length();
      if (wrong.length == 0) {
        sweep(tally, random.nextInt(graph.places()), before);
      } else {
        sweep(tally, wrong[random.nextInt(wrong.length)], before + HOPS_TO_MEND);
      }
      sinceGain = walk.length() < before ? 0 : sinceGain + 1;
      fruitless = walk.length() == before ? fruitless + 1 : fruitless / 2;
      if (wrong.length == 0 || Tally.of(graph, walk).wrongCubes().length == 0) {
        search.offer(walk);
      }
    }
  }

  /** It gives up once a long run of windows has failed to shorten the walk. */
  @Override
  public @Nullable Limit spent() {
    return sinceGain > WINDOWS_PER_PLACE * graph.places() ? Limit.ENGINE : null;
  }

  /**
   * How many small windows the next window may cost. It grows when the smaller ones have stopped
   * gaining.
   */
  private int effort() {
    return Math.min(MOST_EFFORT, 1 + 4 * fruitless / graph.places());
  }

  /**
   * Sweeps one window round a place, and takes the shortest walk of at most {@code mostHops} that
   * it finds.
   */
  private void sweep(Tally tally, int centre, int mostHops) {
    try (Allowance allowance = search.allowance()) {
      List<Stage> stages = window(tally, graph.cube(centre));
      CountSearch counts = new CountSearch(graph, stages, random, search, allowance);
      counts.grant((long) effort() * EXPANSIONS);
      int hops = mostHops;
      for (int length = counts.within(hops); length <= hops; length = counts.within(hops)) {
        walk = counts.found().route().orElse(walk);
        hops = length - 1;
      }
    } catch (CountSearch.Paused paused) {
      search.check();
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      if (effort() == 1) {
        throw reached;
      }
      fruitless = 0;
      search.check();
    }
  }

  /** The stages of a random strip, made thinner until its table suits the effort. */
  private List<Stage> window(Tally tally, Cube centre) {
    double slope = random.nextInt(-2, 3) / 2.0;
    int reach = random.nextInt(4, 18);
    int tallest = 3 + Integer.SIZE - Integer.numberOfLeadingZeros(effort());
    for (int height = random.nextInt(3, tallest + 1); ; height--) {
      List<Stage> stages =
          Schedule.of(
              new Window(graph, tally, strip(centre, slope, reach, height)), Direction.RIGHTWARDS);
      if (CostTable.lookups(stages) <= (long) effort() * LOOKUPS) {
        return stages;
      }
    }
  }

  /**
   * The cubes along a line through the centre: {@code height} of them in each screen column, for
   * {@code reach} columns to each side.
   */
  private IntPredicate strip(Cube centre, double slope, int reach, int height) {
    return place -> {
      Cube cube = graph.cube(place);
      int across = cube.screenColumn() - centre.screenColumn();
      double below = cube.row() - centre.row() - slope * across;
      return Math.abs(across) <= reach && below >= -height && below < height;
    };
  }
}
