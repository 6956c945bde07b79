package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Disc.Side;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BandSearch} from each side. A beam that is hard from the left is often easy from the
 * right, so in a long search that one joins in, with low bands only and a smaller share. Every cube
 * that needs a landing must be within reach, and able to get its colour.
 */
public final class Lagrangian implements Engine {
  private static final long WORK_PER_UNIT = 2_000;
  private static final long FIRST_TURN_FROM_THE_RIGHT = 2_048_000;
  private static final int WIDEST = 1 << 26;

  /** The checker has room for eight times as many states, since it tells more of them apart. */
  private static final int WIDEST_CHECKED = 1 << 16;

  private final BandSearch left;
  private final BandSearch right;

  public Lagrangian(Graph graph, Search search, Crew crew) {
    this(graph, search, crew, WIDEST, (prices, bound) -> {});
  }

  private Lagrangian(
      Graph graph, Search search, Crew crew, int widest, ObjIntConsumer<Prices> witness) {
    List<Band.Shape> low = Ladder.SHAPES.subList(0, 2);
    left =
        new BandSearch(new Counts(graph, Side.LEFT), Ladder.SHAPES, widest, search, crew, witness);
    right = new BandSearch(new Counts(graph, Side.RIGHT), low, widest, search, crew, witness);
  }

  /** Searches alone for as long as it can, and hands over the evidence for each higher bound. */
  public static void prove(Graph graph, Search search, Crew crew, Consumer<Evidence> keep) {
    ObjIntConsumer<Prices> witness = (prices, bound) -> keep.accept(Evidence.of(prices, bound));
    try (Lagrangian both = new Lagrangian(graph, search, crew, WIDEST_CHECKED, witness)) {
      while (!search.settled() && both.spent() == null) {
        both.advance(FIRST_TURN_FROM_THE_RIGHT);
      }
    }
  }

  @Override
  public void advance(long turn) {
    left.advance(turn * WORK_PER_UNIT);
    right.advance(turn < FIRST_TURN_FROM_THE_RIGHT ? 0 : turn * WORK_PER_UNIT / 2);
  }

  @Override
  public @Nullable Limit spent() {
    if (!left.spent() || !right.spent()) {
      return null;
    }
    return left.lackedMemory() || right.lackedMemory() ? Limit.MEMORY : Limit.ENGINE;
  }

  @Override
  public void close() {
    left.close();
    right.close();
  }
}
