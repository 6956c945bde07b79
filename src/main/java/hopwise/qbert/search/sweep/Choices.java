package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Lists the ways for one {@link Stage}'s site to retire with an allowed degree. What is allowed
 * depends only on the state's prefix, so the choices are listed once for each prefix.
 *
 * <p>A choice is left out if the same choice with one stride fewer on an edge leads to the same
 * state. That loses no route, for the reason given at {@link Degrees#mostHops}.
 */
final class Choices {
  /** A {@link Choice} with its header, and the reference to it. */
  private static final int BYTES_PER_CHOICE = 56;

  final List<Choice> all = new ArrayList<>();

  /**
   * The choices of prefix p begin at {@code starts[2p]}. Those that end the route come last, from
   * {@code starts[2p + 1]}.
   */
  final int[] starts;

  private final Stage stage;
  private final Site site;

  /** What one more in the carry adds to the next state's number. */
  private final int carryWeight;

  /** Lists the choices, shuffled if there is a {@code random} to break ties with. */
  Choices(Stage stage, Allowance allowance, @Nullable SplittableRandom random) {
    this.stage = stage;
    site = stage.site();
    carryWeight = Math.toIntExact(stage.rests() * stage.block());
    starts = new int[2 * stage.prefixes() + 1];
    for (int prefix = 0; prefix < stage.prefixes(); prefix++) {
      for (int end = 0; end < 2; end++) {
        int from = all.size();
        if (end == 0 || site.mayEnd) {
          addRides(prefix / stage.ownRadix(), prefix % stage.ownRadix(), end);
        }
        allowance.spend((long) BYTES_PER_CHOICE * (all.size() - from));
        starts[2 * prefix + end + 1] = all.size();
        for (int left = all.size() - from; left > 1 && random != null; left--) {
          Collections.swap(all, from + left - 1, from + random.nextInt(left));
        }
      }
    }
  }

  /**
   * Lists a prefix's choices for each number of rides from this site.
   *
   * <p>Every ride lands on the arrival cube, whose degree depends on them, but that cube may retire
   * before all the discs have been decided. The carry bridges that. Before the arrival cube, a ride
   * adds one to it. The arrival cube guesses how many rides are still to come, and leaves that
   * guess as the carry; its arrivals are the old carry, its own rides and the guess. After it, a
   * ride takes one off. The last stage allows only a carry of 0, so a wrong guess is a dead end.
   */
  private void addRides(int carry, int digit, int end) {
    for (int rides = 0; rides <= site.freeRides; rides++) {
      if (site.isArrival) {
        for (int guess = 0; guess < stage.carryRadixAfter(); guess++) {
          addEdges(digit, guess, rides, carry + rides + guess, end);
        }
      } else {
        int after = stage.afterArrival() ? carry - rides : carry + rides;
        if (after >= 0 && after < stage.carryRadixAfter()) {
          addEdges(digit, after, rides, 0, end);
        }
      }
    }
  }

  /** Lists each split of an allowed degree between the two edges, given the digit so far. */
  private void addEdges(int digit, int carry, int freeRides, int freeArrivals, int end) {
    Demand allowed = site.allowed(freeRides, freeArrivals, end);
    if (allowed == null) {
      return;
    }
    int apart = allowed.period() == 0 ? Graph.NEVER : allowed.period();
    Stage.Neighbour upper = stage.up();
    Stage.Neighbour lower = stage.down();
    int rides = freeRides + site.fixedRides;
    int arrivals = freeArrivals + site.fixedArrivals;
    for (int tried = 0; tried <= upper.most(); tried++) {
      // An unused edge is tried last, because among equally short choices those that join cubes
      // are likelier to lead to a route.
      int up = tried == upper.most() ? 0 : tried + 1;
      int fewest = allowed.atLeast(digit + up) - digit - up;
      for (int down = fewest; down >= 0 && down <= lower.most(); down += apart) {
        int degree = digit + up + down;
        int lowerDigit = lower.degrees().digit(down);
        if (canSpareStride(allowed, degree, down, lower)
            && lowerDigit == lower.degrees().digit(down - lower.stride())) {
          continue;
        }
        int allUp = up + upper.edge().fixed();
        int allDown = down + lower.edge().fixed();
        int successor = carry * carryWeight + lowerDigit;
        // A ride on a shared disc is counted on the edge that boards it.
        int cost = allUp + allDown + (site.isDisc() ? 0 : rides);
        boolean spare = canSpareStride(allowed, degree, up, upper);
        int contacts = Contacts.of(allUp > 0, allDown > 0, rides + arrivals > 0);
        all.add(new Choice(allUp, allDown, rides, arrivals, end, cost, contacts, successor, spare));
      }
    }
  }

  /**
   * Whether the edge would still have a hop, and the site an allowed degree, with one stride fewer.
   */
  private static boolean canSpareStride(
      Demand allowed, int degree, int hops, Stage.Neighbour neighbour) {
    return neighbour.stride() > 0
        && hops > neighbour.stride()
        && degree - neighbour.stride() >= allowed.need();
  }
}
