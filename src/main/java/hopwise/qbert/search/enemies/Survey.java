package hopwise.qbert.search.enemies;

import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What can be read off a level's complete graph of situations: its pens, its invariants, and the
 * cubes that are hardest to finish alive. It makes the {@link TurnTable}s that watch those.
 */
final class Survey {
  /**
   * Together these fill a {@link Summary}'s code. Few levels that have a route come near either.
   */
  private static final int MOST_RARE_CUBES = 8;

  private static final int MOST_INVARIANTS = 10;

  /** The arcade's two bottom corners. With four cubes, the median drawn level took 40% longer. */
  private static final int HARDEST_CUBES = 2;

  /** The arrays that finding the components and the invariants takes. */
  private static final int BYTES_PER_SITUATION = 80;

  final MoveGraph moves;
  final Pens pens;
  private final Packing packing;
  private final Invariants invariants;
  private final Runnable check;

  Survey(MoveGraph moves, Runnable check, Allowance allowance) {
    this.moves = moves;
    this.check = check;
    allowance.spendInPieces((long) BYTES_PER_SITUATION * moves.size());
    packing = new Packing(moves.graph());
    int[] components = Components.of(moves, arc -> true);
    pens = new Pens(moves, components, packing, allowance);
    invariants = new Invariants(moves, components, check);
  }

  /** The colours and discs at the start. */
  long[] start() {
    return packing.initial();
  }

  /**
   * The cubes that are worth watching. Those are the rare ones, and then the unfinished ones that
   * Q*bert stands on in the fewest situations: a corner beside a snake, or a cube that is blocked.
   */
  int[] hardestCubes() {
    Graph graph = moves.graph();
    int[] situations = new int[graph.places()];
    Arrays.stream(moves.places()).forEach(place -> situations[place]++);
    List<Integer> scarcestFirst =
        IntStream.range(0, situations.length)
            .filter(place -> situations[place] > 0 && !graph.demand(place).equals(Demand.ANY))
            .boxed()
            .sorted(
                Comparator.comparing((Integer place) -> graph.demand(place).need() == 0)
                    .thenComparing(place -> situations[place]))
            .toList();
    return Stream.concat(
            scarcestFirst.stream().filter(invariants::isRare).limit(MOST_RARE_CUBES),
            scarcestFirst.stream().filter(it -> !invariants.isRare(it)).limit(HARDEST_CUBES))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /**
   * The turns that the start needs at least, unless that takes a table of over {@code mostStates}.
   */
  Optional<Integer> bound(int mostStates, Allowance allowance) {
    return pens.strand(start(), Situations.START)
        ? Optional.of(Graph.NEVER)
        : table(hardestCubes(), true, mostStates, allowance)
            .map(table -> table.turns(start(), Situations.START));
  }

  /** The table that watches these cubes, unless it has over {@code mostStates}. */
  Optional<TurnTable> table(
      int[] watched, boolean withInvariants, int mostStates, Allowance allowance) {
    List<byte[]> weights =
        invariants.weights().stream().limit(withInvariants ? MOST_INVARIANTS : 0).toList();
    Summary summary = new Summary(moves.graph(), packing, watched, weights, invariants.period());
    IntPredicate mayEndIn = situation -> moves.graph().mayEndAt(moves.places()[situation]);
    return TurnTable.of(moves, summary, start(), mayEndIn, mostStates, check, allowance);
  }
}
