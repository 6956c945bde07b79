package hopwise.qbert.search.greedy;

import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import hopwise.qbert.search.run.Search;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Offers a search its first route, from a series of {@link Tour}s that is the same every time. */
public final class Greedy {
  private static final int FIRST_TOURS = 4;
  private static final int MORE_TOURS = 64;

  private final Graph graph;
  private final Search search;
  private final SplittableRandom random = new SplittableRandom(0);
  private @Nullable Route nearestMiss;
  private int fewestWrong = Integer.MAX_VALUE;

  public Greedy(Graph graph, Search search) {
    this.graph = graph;
    this.search = search;
  }

  /** Makes a few tours, stopping at the first that works. Never checks the budget. */
  public void firstTours() {
    for (int tour = 0; tour < FIRST_TOURS && search.best() == null; tour++) {
      tour(tour);
    }
  }

  /** Goes on until there is a route, or it is plain that tours will not find one. */
  public void moreTours() {
    for (int tour = 0; tour < MORE_TOURS && search.best() == null; tour++) {
      search.check();
      tour(FIRST_TOURS + tour / 8);
    }
  }

  /** The best route, or else the walk with the right end that left the fewest cubes wrong. */
  public Optional<Route> sketch() {
    return Optional.ofNullable(search.best() == null ? nearestMiss : search.best());
  }

  /**
   * Makes one tour and offers it. A repair adds as many landings to the even rows as to the odd
   * rows, so it works only if the tour already has the right difference between them. That depends
   * on the discs that it rides, and on the row where it ends. So up to {@code mostRides} discs are
   * picked at random, and a tour that may end anywhere is also tried with one more hop.
   */
  private void tour(int mostRides) {
    Tour tour = new Tour(graph, random);
    tour.finishCubes();
    int[] discs = IntStream.range(0, graph.discCount()).toArray();
    int rides = random.nextInt(Math.min(mostRides, discs.length) + 1);
    for (int left = discs.length; rides > 0; rides--) {
      int pick = random.nextInt(left);
      tour.ride(discs[pick]);
      tour.finishCubes();
      discs[pick] = discs[--left];
    }
    if (graph.end() == Graph.NOWHERE) {
      tour.repaired().ifPresent(search::offer);
      tour.hopOnce();
    } else {
      tour.walkTo(graph.end());
    }
    tour.repaired().ifPresent(search::offer);
    Tally walk = tour.walked();
    if (search.best() == null && graph.mayEndAt(walk.end())) {
      int wrong = walk.wrongCubes().length;
      if (wrong < fewestWrong) {
        fewestWrong = wrong;
        nearestMiss = walk.route().orElseThrow();
      }
    }
  }
}
