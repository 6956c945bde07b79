package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Cube;
import hopwise.qbert.search.bounds.Balance;
import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Graph;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules that no band can see: a route has one end, boards each disc once at most, and arrives
 * as often as it rides.
 *
 * <p>The end and the rides also fix the <em>lead</em> of {@link Balance}: how many more landings
 * the even rows get than the odd rows. The cubes' demands allow only some leads, and each lead
 * allows only some lengths.
 */
final class Ends implements Diagram.Rules {
  /**
   * A disc is <em>watched</em> if the state remembers that it was boarded. Each doubles the states.
   * A disc that is not watched may be ridden twice, which only weakens a bound.
   */
  private static final int DISCS_WATCHED_AT_ONCE = 4;

  /** The states grow with the square of the discs, so beyond this many none is watched. */
  private static final int MOST_DISCS_WATCHED = 32;

  /**
   * A state, which {@link #pack} makes a number.
   *
   * @param aloft the rides less the arrivals
   * @param tilt the ends, rides and arrivals on even rows, less those on odd rows
   * @param ridden a bit for each watched disc that has been boarded and could be again
   */
  private record State(int ends, int aloft, int tilt, int ridden) {
    static State of(long bits) {
      return new State(
          (short) bits, (short) (bits >> 16), (short) (bits >> 32), (short) (bits >> 48));
    }

    long pack() {
      return ends | (aloft & 0xffffL) << 16 | (tilt & 0xffffL) << 32 | (long) ridden << 48;
    }
  }

  private final Counts counts;
  private final Balance balance;

  /** For each ride variable, the bit of its disc, or 0 if that is not watched. */
  private final int[] bits;

  /** The same, but only at a disc's last variable, after which its bit is free for another disc. */
  private final int[] lastBits;

  Ends(Counts counts) {
    this.counts = counts;
    Graph graph = counts.graph();
    balance = new Balance(graph);
    bits = new int[counts.size()];
    lastBits = new int[counts.size()];
    int[] discBits = new int[graph.discCount()];
    int[] seen = new int[graph.discCount()];
    int free = discBits.length > MOST_DISCS_WATCHED ? 0 : (1 << DISCS_WATCHED_AT_ONCE) - 1;
    for (int i = 0; i < bits.length; i++) {
      if (counts.get(i).kind() == Kind.RIDE) {
        int disc = graph.disc(counts.get(i).arc());
        if (seen[disc]++ == 0) {
          discBits[disc] = Integer.lowestOneBit(free);
        }
        bits[i] = discBits[disc];
        lastBits[i] = seen[disc] == graph.rides(disc).length ? bits[i] : 0;
        free = (free & ~bits[i]) | lastBits[i];
      }
    }
  }

  @Override
  public boolean has(int variable) {
    return counts.get(variable).kind() != Kind.EDGE;
  }

  @Override
  public long next(long bitsBefore, int variable, int value) {
    State state = State.of(bitsBefore);
    Kind kind = counts.get(variable).kind();
    int ends = state.ends + (kind == Kind.END ? value : 0);
    int boarded = value * bits[variable];
    if (ends > 1 || (state.ridden & boarded) != 0) {
      return Diagram.DEAD;
    }
    int aloft = state.aloft + (kind == Kind.RIDE ? value : kind == Kind.ARRIVALS ? -value : 0);
    int tilt = state.tilt + value * sign(counts.get(variable).place());
    return new State(ends, aloft, tilt, (state.ridden | boarded) & ~lastBits[variable]).pack();
  }

  @Override
  public boolean accepts(long last) {
    State state = State.of(last);
    return state.ends == 1 && state.aloft == 0 && lengthFrom(0, last) < Graph.NEVER;
  }

  @Override
  public Evidence.Part priced(List<int[]> costs) {
    Stream<Variable> rides =
        IntStream.range(0, bits.length).filter(i -> lastBits[i] != 0).mapToObj(counts::get);
    Stream<Cube> watched =
        rides.map(it -> Graph.hop(it.arc()).from(counts.graph().cube(it.place())));
    return new Evidence.Part("ends", watched.toList(), costs);
  }

  /** The least length, from {@code hops} up, that the lead of any of these last states allows. */
  int lengthFrom(int hops, long... last) {
    int start = sign(counts.graph().start());
    return Arrays.stream(last)
        .mapToInt(state -> balance.lengthFrom(hops, (State.of(state).tilt - start) / 2))
        .min()
        .orElse(Graph.NEVER);
  }

  private int sign(int place) {
    return 1 - 2 * (counts.graph().cube(place).row() & 1);
  }
}
