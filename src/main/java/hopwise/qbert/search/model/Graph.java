package hopwise.qbert.search.model;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A puzzle as a graph with a {@link Demand} on each cube.
 *
 * <p>Places are numbered row by row from the apex. An <em>arc</em> is a hop from a place, numbered
 * {@code 4·place + hop.ordinal()}. An arc exists if that hop, or the disc it boards, ends on a cube
 * that may be landed on and starts from one that Q*bert can reach. An arc that boards a disc is a
 * <em>ride</em>. A disc has up to four, of which a route takes at most one.
 *
 * <p>The graph knows nothing of enemies. They only forbid routes, so its lower bounds hold with
 * them.
 */
public final class Graph {
  /** The length of a route that does not exist; sums of a few of these do not overflow. */
  public static final int NEVER = 1 << 20;

  public static final int NOWHERE = -1;
  private static final List<Hop> HOPS = Hop.DIAGONALS;

  private final int rows;
  private final int start;
  private final int end;
  private final Cube[] cubes;
  private final Demand[] demands;
  private final int[] heads;
  private final boolean[] reachable;
  private final int discsLandOn;

  /** By arc: whether it leads into the place of a disc. */
  private final boolean[] rides;

  /** By disc: the arcs that board it. A disc that Q*bert cannot ride is left out. */
  private final List<int[]> ridesOfDisc = new ArrayList<>();

  /** By arc: the disc that it boards. */
  private final int[] discs;

  /** A cube that can never reach its target gets {@link Demand#NONE}; see {@code Obstacles}. */
  public Graph(Puzzle puzzle) {
    rows = puzzle.colours().height();
    start = place(puzzle.start());
    end = puzzle.end() == null ? NOWHERE : place(puzzle.end());
    int places = puzzle.colours().places();
    cubes = new Cube[places];
    demands = new Demand[places];
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col <= row; col++) {
        Cube cube = new Cube(row, col);
        cubes[place(cube)] = cube;
        demands[place(cube)] = demand(puzzle, cube);
      }
    }
    rides = new boolean[4 * places];
    discsLandOn = place(puzzle.discsLandOn());
    List<int[]> boardings =
        puzzle.discs().stream().map(disc -> arcsInto(disc, puzzle.colours())).toList();
    for (int[] arcs : boardings) {
      for (int arc : arcs) {
        rides[arc] = true;
      }
    }
    heads = new int[4 * places];
    reachable = new boolean[places];
    connect(puzzle.colours());
    discs = new int[4 * places];
    boardings.forEach(this::addDisc);
  }

  public static int place(Cube cube) {
    return cube.place();
  }

  @SuppressWarnings("EnumOrdinal") // Arc numbers are never stored, and any order of hops will do.
  public static int arc(int place, Hop hop) {
    return 4 * place + hop.ordinal();
  }

  /** The place that an arc leaves. */
  public static int tail(int arc) {
    return arc >> 2;
  }

  public static Hop hop(int arc) {
    return HOPS.get(arc & 3);
  }

  /** The arc that undoes {@code arc}, which leads to {@code head} and is no ride. */
  public static int reverse(int arc, int head) {
    return arc(head, hop(arc).opposite());
  }

  public int rows() {
    return rows;
  }

  public int places() {
    return cubes.length;
  }

  public Cube cube(int place) {
    return cubes[place];
  }

  public int start() {
    return start;
  }

  /** Where the route must end, or {@link #NOWHERE} if it may end anywhere. */
  public int end() {
    return end;
  }

  public boolean mayEndAt(int place) {
    return end == NOWHERE || end == place;
  }

  public Demand demand(int place) {
    return demands[place];
  }

  /** Where an arc leads, or {@link #NOWHERE} if it does not exist. */
  public int head(int arc) {
    return heads[arc];
  }

  /**
   * The cube across an arc's edge if that edge can be hopped either way, or {@link #NOWHERE}. It
   * differs from {@link #head} for rides, and towards a start that may not be landed on.
   */
  public int neighbour(int arc) {
    if (heads[arc] != NOWHERE) {
      return rides[arc] ? NOWHERE : heads[arc];
    }
    int back = reverse(arc, start);
    return heads[back] == tail(arc) && !rides[back] ? start : NOWHERE;
  }

  public boolean isRide(int arc) {
    return rides[arc];
  }

  /** The place where every ride lands. */
  public int discsLandOn() {
    return discsLandOn;
  }

  /** How many discs Q*bert can ride. They are numbered from 0. */
  public int discCount() {
    return ridesOfDisc.size();
  }

  /** The number of the disc that a ride boards. */
  public int disc(int ride) {
    return discs[ride];
  }

  /** The arcs that board this disc. They all start on rows of one parity. */
  public int[] rides(int disc) {
    return ridesOfDisc.get(disc).clone();
  }

  /** The arcs that board any disc. */
  public int[] rides() {
    return ridesOfDisc.stream().flatMapToInt(Arrays::stream).toArray();
  }

  public boolean reachable(int place) {
    return reachable[place];
  }

  /**
   * For each place, the fewest hops from {@code from} that end with a landing there, or {@link
   * #NEVER}. For {@code from} itself that is the way out and back. A disc may be ridden more than
   * once here, so these are lower bounds.
   */
  public int[] hopsFrom(int from) {
    int[] hops = new int[places()];
    Arrays.fill(hops, NEVER);
    int[] queue = new int[places() + 1];
    queue[0] = from;
    for (int read = 0, write = 1; read < write; read++) {
      int place = queue[read];
      for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
        if (heads[arc] != NOWHERE && hops[heads[arc]] == NEVER) {
          hops[heads[arc]] = read == 0 ? 1 : hops[place] + 1;
          queue[write++] = heads[arc];
        }
      }
    }
    return hops;
  }

  private static int[] arcsInto(Disc disc, Pyramid pyramid) {
    int[] arcs = new int[HOPS.size()];
    int count = 0;
    for (Hop hop : HOPS) {
      Cube from = hop.opposite().from(disc.at());
      if (pyramid.has(from)) {
        arcs[count++] = arc(place(from), hop);
      }
    }
    return Arrays.copyOf(arcs, count);
  }

  /** Numbers a disc, if any of these arcs into it exists. */
  private void addDisc(int[] arcs) {
    int count = 0;
    for (int arc : arcs) {
      if (heads[arc] != NOWHERE) {
        discs[arc] = ridesOfDisc.size();
        arcs[count++] = arc;
      }
    }
    if (count > 0) {
      ridesOfDisc.add(Arrays.copyOf(arcs, count));
    }
  }

  /** Adds the arcs, breadth first from the start. */
  private void connect(Pyramid pyramid) {
    Arrays.fill(heads, NOWHERE);
    int[] queue = new int[places()];
    queue[0] = start;
    reachable[start] = true;
    for (int read = 0, write = 1; read < write; read++) {
      for (Hop hop : HOPS) {
        int arc = arc(queue[read], hop);
        Cube to = rides[arc] ? cubes[discsLandOn] : hop.from(cubes[queue[read]]);
        if (pyramid.spans(to) && !demands[place(to)].equals(Demand.NONE)) {
          heads[arc] = place(to);
          if (!reachable[place(to)]) {
            reachable[place(to)] = true;
            queue[write++] = place(to);
          }
        }
      }
    }
  }

  private static Demand demand(Puzzle puzzle, Cube cube) {
    return puzzle.colours().has(cube) ? Demand.of(puzzle, cube).orElse(Demand.NONE) : Demand.NONE;
  }
}
