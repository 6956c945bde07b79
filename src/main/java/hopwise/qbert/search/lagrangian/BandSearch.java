package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Closes the gap between a search's bound and its best route, where the exact sweep's table is too
 * large. {@link Pricing} raises the bound. A {@link BeamSeries}, guided by the prices, finds
 * shorter routes and rules out the lengths that the prices alone cannot. Both report to the {@link
 * Search} themselves. This class only decides which of them works next, so it cannot make a result
 * wrong.
 *
 * <p>The two are halves of one algorithm, and not engines that could take turns in fixed shares. A
 * beam is worth more the better the prices are, so its share changes with them, and each route that
 * it finds gives the prices more to do.
 *
 * <p>Within this package, work is counted in <em>ticks</em>, each of very roughly a nanosecond. It
 * is never timed.
 */
final class BandSearch implements Engine {
  /** The ticks that one unit of an {@link Engine}'s work buys. */
  private static final long TICKS_PER_UNIT = 2_000;

  /**
   * The beams' work, as a fraction of the work on the prices, once those have stopped improving. On
   * nine positions of 16 to 24 rows, halving or doubling either share changed the time by less than
   * a fifth.
   */
  private static final double SHARE_WHEN_COOL = 0.5;

  /**
   * The same fraction while the prices are still improving. It is small, since a beam of the same
   * width will soon be better guided.
   */
  private static final double SHARE_WHEN_WARM = 0.15;

  private final Search search;
  private final Room room = new Room();
  private final Pricing pricing;
  private final BeamSeries beams;
  private long shortestTurn;
  private long grantedTicks;
  private boolean spent;

  /**
   * A search whose counts are listed from one side.
   *
   * @param shapes the bands to try, from low to tall
   * @param widest the most nodes that a beam may keep
   * @param witness is told of each higher bound, with the prices that lead to it
   */
  BandSearch(
      Counts counts,
      List<Band.Shape> shapes,
      int widest,
      Search search,
      Crew crew,
      ObjIntConsumer<Prices> witness) {
    this.search = search;
    pricing = new Pricing(counts, shapes, search, crew, witness);
    beams = new BeamSeries(counts, pricing, widest, room, search, crew);
  }

  /**
   * Makes it sit out each turn of less than {@code work} units. Turns grow, so it joins in late.
   */
  void skipTurnsShorterThan(long work) {
    shortestTurn = work;
  }

  /**
   * A beam or a round of prices is never cut short. What it overdraws is taken from the next turn.
   */
  @Override
  public void advance(long work) {
    if (work < shortestTurn) {
      return;
    }
    grantedTicks += work * TICKS_PER_UNIT;
    while (pricing.ticks() + beams.ticks() < grantedTicks && !search.settled() && !spent) {
      Optional<Relaxation> relaxation = pricing.relaxation();
      if (relaxation.isPresent() && beams.canGoOn() && beamsAreDue()) {
        beams.runNext(relaxation.get());
      } else if (pricing.canGoOn()) {
        room.attempt(pricing::improve);
        if (pricing.isCool()) {
          beams.resume();
        }
      } else {
        spent = true;
        close();
      }
    }
  }

  @Override
  public @Nullable Limit spent() {
    return spent ? room.limit() : null;
  }

  @Override
  public void close() {
    pricing.close();
  }

  /**
   * Whether the beams have had less than their share of the work. The cost of building the next
   * bands counts in advance, because if the beams settle the search, those bands are never needed.
   */
  private boolean beamsAreDue() {
    double share = pricing.isCool() ? SHARE_WHEN_COOL : SHARE_WHEN_WARM;
    return !pricing.canGoOn() || beams.ticks() < share * (pricing.ticks() + pricing.ticksAhead());
  }
}
