package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Disc.Side;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.run.Turns;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * Lets a {@link BandSearch} from the left take turns with one from the right. A beam that is hard
 * from one side is often easy from the other. Most puzzles never need the second, so it joins in
 * late, with low bands only and half the work.
 *
 * <p>Every cube that needs a landing must be within reach, and able to get its colour.
 */
public final class Lagrangian {
  /** The search from the right sits out until a round is this long, which is about two seconds. */
  private static final long FIRST_ROUND_OF_BOTH = 2_048_000;

  private static final double SHARE_OF_THE_RIGHT = 0.5;

  /** In a plan, memory stops a beam long before this width, which keeps its arithmetic in range. */
  private static final int WIDEST = 1 << 26;

  /**
   * The widest beam behind a certificate. The checker must repeat that search. It has room for
   * eight times as many states, because it merges fewer of them.
   */
  private static final int WIDEST_CHECKED = 1 << 16;

  private Lagrangian() {}

  /** Both searches as one engine, whose first turn will be {@code firstRound} units of work. */
  public static Engine engine(Graph graph, Search search, Crew crew, long firstRound) {
    return bothSides(graph, search, crew, firstRound, WIDEST, (prices, bound) -> {});
  }

  /**
   * Searches with no other engine, and gives {@code keep} the evidence for each higher bound. It
   * ends as {@link Turns#run} does.
   */
  public static void prove(Graph graph, Search search, Crew crew, Consumer<Evidence> keep) {
    ObjIntConsumer<Prices> witness = (prices, bound) -> keep.accept(Evidence.of(prices, bound));
    bothSides(graph, search, crew, FIRST_ROUND_OF_BOTH, WIDEST_CHECKED, witness).run();
  }

  private static Turns bothSides(
      Graph graph,
      Search search,
      Crew crew,
      long firstRound,
      int widest,
      ObjIntConsumer<Prices> witness) {
    List<Band.Shape> low = Ladder.SHAPES.subList(0, 2);
    BandSearch left =
        new BandSearch(new Counts(graph, Side.LEFT), Ladder.SHAPES, widest, search, crew, witness);
    BandSearch right =
        new BandSearch(new Counts(graph, Side.RIGHT), low, widest, search, crew, witness);
    right.skipTurnsShorterThan((long) (SHARE_OF_THE_RIGHT * FIRST_ROUND_OF_BOTH));
    return new Turns(search, firstRound).add(left, 1).add(right, SHARE_OF_THE_RIGHT);
  }
}
