import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks a certificate from {@code POST /qbert/certificate}. Run it as {@code java Check.java
 * FILE}.
 *
 * <p>The game is in {@link Position#play}. Q*bert hops diagonally between the cubes of a pyramid,
 * and each landing changes that cube's colour. A hop onto a disc is a <em>ride</em>: it uses the
 * disc up, and lands on the one cube to which all discs fly. A route solves the position if it
 * leaves every cube with its target colour, and ends on the right cube if one is named.
 *
 * <p>A certificate has a {@code position} and two claims about it: that its {@code route} solves
 * it, and that no route has fewer hops than its {@code lowerBound}. A null bound claims that there
 * is no route. The verdict is about that position, so see that it is the one you meant.
 *
 * <p>The route is simply played. For the bound, suppose that some route is shorter. Four steps show
 * that a search would then notice. Each step's argument stands beside its code.
 *
 * <ol>
 *   <li>Forget the order of the route, and only count what it does, such as its hops along each
 *       edge ({@link Count}). The counts of any route keep certain laws ({@link Law}). Call any
 *       counts that keep the laws a <em>tally</em>, provided that each count of ends or rides is at
 *       most 1, and the count of arrivals at most the number of discs within reach. So the route
 *       has a tally of the same length.
 *   <li>From that tally comes one that is no longer, and in which each count is at most a small
 *       <em>cap</em> ({@link Counts#cap}). Only a finite number of tallies are like that.
 *   <li>The certificate shares out the cost of each hop among some of the laws. The cheapest way to
 *       keep each law is worked out alone ({@link Table}). If a tally is shorter than the bound,
 *       then so is the sum of those cheapest ways ({@link Prices}).
 *   <li>A search tries all values of all counts up to their caps, and uses step 3 to drop what must
 *       end too long ({@link Search}). It cannot drop every tally that is shorter than the bound.
 * </ol>
 *
 * <p>So if the search finds no tally, no route is shorter than the bound. A tally need not come
 * from a route, so the checker may fail to confirm a true bound, but it cannot confirm a false one.
 *
 * <p>The certificate's {@code from} and {@code parts} are advice on which laws to use and how to
 * price them. None of it is trusted: bad advice can get a true bound refused, but never a false one
 * confirmed. The certificate's other fields are ignored. Within the position, an unknown field is
 * refused, and a target where there is no cube is ignored. All arithmetic is in whole numbers.
 */
@SuppressWarnings({"DefaultPackage", "ArrayRecordComponent"})
public final class Check {
  private static final int MOST_BYTES = 4 << 20;
  private static final int MOST_ROWS = 24;

  /** Stands for infinity, as a length or a cost. */
  private static final int NEVER = Integer.MAX_VALUE;

  /** The cost of one hop, in the unit of the prices. */
  private static final long HOP = 4096;

  private Check() {}

  public static void main(String[] args) {
    try (InputStream file = args.length == 0 ? System.in : new FileInputStream(args[0])) {
      String document = new String(file.readNBytes(MOST_BYTES), StandardCharsets.UTF_8);
      require(file.read() < 0, "the document is larger than 4 MiB");
      System.out.println(verdict(document));
    } catch (IOException | IllegalArgumentException | ArithmeticException | OutOfMemoryError e) {
      System.out.println("not confirmed: " + e.getMessage());
      System.exit(1);
    }
  }

  /** Says what the document proves, or throws with the reason why it is not confirmed. */
  public static String verdict(String document) {
    Json certificate = JsonParser.parse(document);
    Position position = Position.read(certificate.field("position"));
    int length =
        certificate.has("route") ? position.play(certificate.field("route").text()) : NEVER;
    Json claimed = certificate.field("lowerBound");
    int bound = claimed.isNull() ? NEVER : claimed.number();
    require(bound >= 0, "the lower bound is negative");
    require(bound <= length, "the route of " + length + " hops disproves the lower bound");
    if (bound > 0) {
      ruleOutRoutesUpTo(bound - 1, position, certificate);
    }
    if (bound == NEVER) {
      return "no route";
    } else if (bound == length) {
      return "shortest: " + length;
    }
    return length == NEVER ? "at least " + bound : "between " + bound + " and " + length;
  }

  /** Returns only if no route has {@code hops} hops or fewer. */
  private static void ruleOutRoutesUpTo(int hops, Position position, Json certificate) {
    Board board = new Board(position);
    if (board.plainlyHasNoRoute()) {
      return;
    }
    Counts counts = new Counts(board, certificate.field("from").oneOf(Side.values()));
    // Step 2 leaves no tally longer than all the caps together, so a higher limit would add none.
    int limit = Math.min(hops, counts.hopsAtTheirCaps());
    Prices prices = new Prices(certificate.field("parts"), counts, limit);
    new Search<>(counts, wholePyramid(counts), prices, limit).requireNoTally();
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  // The game.

  private enum Side {
    LEFT,
    RIGHT
  }

  /** Up or down, and left or right. */
  private enum Hop {
    UL(-1, -1),
    UR(-1, 0),
    DL(1, 0),
    DR(1, 1);

    final int rows;
    final int cols;

    Hop(int rows, int cols) {
      this.rows = rows;
      this.cols = cols;
    }

    static Hop named(String name) {
      require(name.matches("[UD][LR]"), "the route has an illegal hop");
      return valueOf(name);
    }
  }

  /** Where a cube or a disc may be. The apex is row 0, and row r has the columns 0 to r. */
  private record Place(int row, int col) {
    Place after(Hop hop) {
      return new Place(row + hop.rows, col + hop.cols);
    }

    /** How far right of the apex it is drawn. A hop changes this by one. */
    int screenColumn() {
      return 2 * col - row;
    }

    boolean isOnEvenRow() {
      return row % 2 == 0;
    }

    /** The service also writes a place as x, y and z. Only the row and the column count here. */
    static Place read(Json place) {
      place.requireOnly(Set.of("row", "col", "x", "y", "z"));
      return new Place(place.field("row").number(), place.field("col").number());
    }

    /** A disc is given by its place, or by the side and the row from which it is boarded. */
    static Place readDisc(Json disc) {
      if (disc.has("at")) {
        disc.requireOnly(Set.of("at"));
        return read(disc.field("at"));
      }
      disc.requireOnly(Set.of("side", "row"));
      int row = disc.field("row").number();
      return disc.field("side").oneOf(Side.values()) == Side.LEFT
          ? new Place(row, 0).after(Hop.UL)
          : new Place(row, row).after(Hop.UR);
    }

    /** Reads a pyramid that is drawn as one string for each row, with a dot for "no cube". */
    static Map<Place, Character> readMarks(Json pyramid, String allowed) {
      List<Json> rows = pyramid.items();
      pyramid.require(rows.size() <= MOST_ROWS, "has more than 24 rows");
      Map<Place, Character> marks = new HashMap<>();
      for (int row = 0; row < rows.size(); row++) {
        String line = rows.get(row).text();
        rows.get(row).require(line.length() == row + 1, "has the wrong length");
        for (int col = 0; col <= row; col++) {
          char mark = line.charAt(col);
          if (mark != '.') {
            rows.get(row).require(allowed.indexOf(mark) >= 0, "has an unknown mark");
            marks.put(new Place(row, col), mark);
          }
        }
      }
      return marks;
    }
  }

  /** What a landing does to a cube's colour. */
  private enum Rule {
    ONCE("11"),
    TWICE("122"),
    TOGGLE("10"),
    TWICE_TOGGLE("121"),
    CYCLE("120");

    /** The colours that 0, 1 and 2 turn into. */
    private final String turnsInto;

    Rule(String turnsInto) {
      this.turnsInto = turnsInto;
    }

    String colours() {
      return "012".substring(0, turnsInto.length());
    }

    char after(char colour) {
      return turnsInto.charAt(colour - '0');
    }

    /** The numbers of landings that turn a colour into the target, or null if none does. */
    Progression landings(char colour, char target) {
      int first = colour == target ? 0 : landingsToReach(colour, target);
      if (first == NEVER) {
        return null;
      }
      int again = landingsToReach(target, target);
      return new Progression(first, again == NEVER ? 0 : again);
    }

    /**
     * The fewest landings, but at least one, that turn {@code from} into {@code target}, or NEVER.
     * There are three colours at most, so what three landings do not reach is never reached.
     */
    private int landingsToReach(char from, char target) {
      char colour = from;
      for (int landings = 1; landings <= 3; landings++) {
        colour = after(colour);
        if (colour == target) {
          return landings;
        }
      }
      return NEVER;
    }
  }

  /**
   * The puzzle that the certificate is about.
   *
   * @param colours has an entry for each cube
   * @param targets has an entry for each cube whose last colour matters
   * @param end the cube on which a route must end, or null if any will do
   * @param discsLandOn where every ride on a disc lands
   */
  private record Position(
      Rule rule,
      Map<Place, Character> colours,
      Map<Place, Character> targets,
      Place start,
      Place end,
      Set<Place> discs,
      Place discsLandOn,
      boolean mayWait) {

    /** Any other field, such as "enemies", could change the game, so it is refused. */
    private static final Set<String> FIELDS =
        Set.of(
            "rows", "rule", "colours", "target", "start", "end", "discs", "discsLandOn", "mayWait");

    static Position read(Json json) {
      json.requireOnly(FIELDS);
      Rule rule = json.field("rule").oneOf(Rule.values());
      Map<Place, Character> colours = Place.readMarks(json.field("colours"), rule.colours());
      Json rows = json.field("rows");
      rows.require(rows.number() == json.field("colours").items().size(), "is wrong");
      Place start = Place.read(json.field("start"));
      require(colours.containsKey(start), "the start is not on a cube");
      return new Position(
          rule,
          colours,
          readTargets(json.field("target"), colours.keySet()),
          start,
          json.has("end") ? Place.read(json.field("end")) : null,
          readDiscs(json.field("discs"), colours.keySet()),
          json.has("discsLandOn") ? Place.read(json.field("discsLandOn")) : new Place(0, 0),
          json.has("mayWait") && json.field("mayWait").isTrue());
    }

    private static Map<Place, Character> readTargets(Json json, Set<Place> cubes) {
      Map<Place, Character> marks = Place.readMarks(json, "012?");
      Map<Place, Character> targets = new HashMap<>();
      for (Place cube : cubes) {
        require(marks.containsKey(cube), "a cube has no target");
        if (marks.get(cube) != '?') {
          targets.put(cube, marks.get(cube));
        }
      }
      return targets;
    }

    private static Set<Place> readDiscs(Json json, Set<Place> cubes) {
      Set<Place> discs = new HashSet<>();
      for (Json disc : json.items()) {
        Place place = Place.readDisc(disc);
        disc.require(!cubes.contains(place), "is on a cube");
        disc.require(discs.add(place), "is a duplicate");
      }
      return discs;
    }

    /**
     * Plays a route, requires that it solves the puzzle, and returns its length. A wait changes
     * nothing and counts as a move. So leaving out the waits never makes a route longer, and the
     * proof of the bound need not think of them.
     */
    int play(String route) {
      String[] moves = route.isEmpty() ? new String[0] : route.split(" ", -1);
      Map<Place, Character> now = new HashMap<>(colours);
      Set<Place> discsLeft = new HashSet<>(discs);
      Place at = start;
      for (String move : moves) {
        if (mayWait && move.equals("W")) {
          continue;
        }
        Place ahead = at.after(Hop.named(move));
        at = discsLeft.remove(ahead) ? discsLandOn : ahead;
        require(now.containsKey(at), "the route has an illegal hop");
        now.put(at, rule.after(now.get(at)));
      }
      require(now.entrySet().containsAll(targets.entrySet()), "the route leaves a cube wrong");
      require(end == null || end.equals(at), "the route ends on the wrong cube");
      return moves.length;
    }
  }

  /** The numbers first, first + period, first + 2 * period and so on. The period may be 0. */
  private record Progression(int first, int period) {
    static final Progression ANY = new Progression(0, 1);
    static final Progression ONLY_ZERO = new Progression(0, 0);

    boolean contains(int number) {
      return period == 0 ? number == first : number >= first && (number - first) % period == 0;
    }

    /** A progression that contains every sum of a number from this one and one from the other. */
    Progression plus(Progression other) {
      return new Progression(first + other.first, gcd(period, other.period));
    }

    /**
     * Takes periods off a running sum, so that a law has fewer sums to tell apart. Whatever is
     * added later, the reduced sum ends in the progression exactly if the full sum does. That is
     * because the reduced sum stays above {@code first - period}, and the next number above that
     * which has the right remainder is {@code first} itself.
     */
    int reduce(int number) {
      int reduced = number;
      while (period > 0 && reduced > first && reduced >= period) {
        reduced -= period;
      }
      return reduced;
    }
  }

  private static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  /** What a position asks of each cube, and which cubes and discs a route could get to at all. */
  private static final class Board {
    final Position position;

    /** The numbers of landings that leave each cube right. A cube that none do has no entry. */
    final Map<Place, Progression> landings = new HashMap<>();

    final Set<Place> reachableCubes = new HashSet<>();
    final Set<Place> reachableDiscs = new HashSet<>();

    Board(Position position) {
      this.position = position;
      for (Place cube : position.colours.keySet()) {
        Character target = position.targets.get(cube);
        Progression allowed =
            target == null
                ? Progression.ANY
                : position.rule.landings(position.colours.get(cube), target);
        if (allowed != null) {
          landings.put(cube, allowed);
        }
      }
      explore(position.start);
    }

    /**
     * Marks all that can be reached from a cube. It keeps off the cubes that allow no landing at
     * all, because a route that lands on one can never finish.
     */
    private void explore(Place cube) {
      if (!reachableCubes.add(cube)) {
        return;
      }
      for (Hop hop : Hop.values()) {
        Place ahead = cube.after(hop);
        boolean rides = position.discs.contains(ahead);
        Place to = rides ? position.discsLandOn : ahead;
        if (landings.containsKey(to) && !landings.get(to).equals(Progression.ONLY_ZERO)) {
          if (rides) {
            reachableDiscs.add(ahead);
          }
          explore(to);
        }
      }
    }

    /** Whether a cube can never get its colour, or a cube that a route must visit is cut off. */
    boolean plainlyHasNoRoute() {
      for (Place cube : position.colours.keySet()) {
        if (!landings.containsKey(cube)
            || (needsALanding(cube) && !reachableCubes.contains(cube))) {
          return true;
        }
      }
      return position.end != null && !reachableCubes.contains(position.end);
    }

    boolean needsALanding(Place cube) {
      return landings.get(cube).first > 0;
    }

    /**
     * The degrees that a cube may have. Its <em>degree</em> is the sum of the counts that touch it.
     * Each landing adds two: one for coming, and one for leaving or for ending there. The start has
     * one more, because Q*bert is there without having come.
     */
    Progression degrees(Place cube) {
      Progression allowed = landings.get(cube);
      int extra = cube.equals(position.start) ? 1 : 0;
      return new Progression(2 * allowed.first + extra, 2 * allowed.period);
    }
  }

  // Step 1, first half: a route with its order forgotten.

  /** What is counted. */
  private enum Kind {
    /** The hops between two neighbouring cubes, in either direction. */
    EDGE,
    /** The rides that begin on one cube and use one disc. */
    RIDE,
    /** The rides that land on a cube. */
    ARRIVALS,
    /** 1 if the route ends on a cube, and otherwise 0. */
    END
  }

  /**
   * One number that is counted. Its values are 0 to {@code cap}.
   *
   * @param index its position in the order of {@link Counts}
   * @param cubes the cubes that it touches: two for an edge, and otherwise one
   * @param disc the disc of a ride, and otherwise null
   */
  private record Count(int index, Kind kind, List<Place> cubes, Place disc, int cap) {
    int values() {
      return cap + 1;
    }

    /** What a value adds to the route's length. */
    int hops(int value) {
      return kind == Kind.EDGE || kind == Kind.RIDE ? value : 0;
    }
  }

  /**
   * The counts of the reachable cubes. Any other count is 0 in every route that solves the puzzle.
   * Laws read them and the certificate prices them in one order: cube by cube, in screen columns
   * from one side, each column from the top. An edge is listed with the earlier of its cubes.
   *
   * <p>Every reachable cube has a count, so no cube escapes the laws. A cube other than the start
   * has the edge or the arrivals by which it was reached. The start has an edge or a ride, unless
   * it is the only reachable cube, and then it has the end.
   */
  private static final class Counts {
    final Board board;
    final List<Count> all = new ArrayList<>();

    /** For each cube and each disc, the index of the last count that touches it. */
    private final Map<Place, Integer> last = new HashMap<>();

    Counts(Board board, Side from) {
      this.board = board;
      int sign = from == Side.LEFT ? 1 : -1;
      List<Place> cubes = new ArrayList<>(board.reachableCubes);
      cubes.sort(
          Comparator.comparingInt(cube -> sign * cube.screenColumn() * MOST_ROWS + cube.row));
      for (Place cube : cubes) {
        addCountsOf(cube, from == Side.LEFT ? List.of(Hop.UR, Hop.DR) : List.of(Hop.UL, Hop.DL));
      }
    }

    private void addCountsOf(Place cube, List<Hop> onwards) {
      Position position = board.position;
      if (position.end == null || position.end.equals(cube)) {
        add(Kind.END, List.of(cube), null, 1);
      }
      if (cube.equals(position.discsLandOn) && !board.reachableDiscs.isEmpty()) {
        add(Kind.ARRIVALS, List.of(cube), null, board.reachableDiscs.size());
      }
      for (Hop hop : Hop.values()) {
        if (board.reachableDiscs.contains(cube.after(hop))) {
          last.put(cube.after(hop), all.size());
          add(Kind.RIDE, List.of(cube), cube.after(hop), 1);
        }
      }
      for (Hop hop : onwards) {
        Place other = cube.after(hop);
        if (board.reachableCubes.contains(other)) {
          add(
              Kind.EDGE,
              List.of(cube, other),
              null,
              cap(board.degrees(cube), board.degrees(other)));
        }
      }
    }

    private void add(Kind kind, List<Place> cubes, Place disc, int cap) {
      for (Place cube : cubes) {
        last.put(cube, all.size());
      }
      all.add(new Count(all.size(), kind, cubes, disc, cap));
    }

    /**
     * Step 2: the cap of an edge, given the degrees that its two cubes allow. The other counts need
     * no such argument, since a tally has them within their caps by definition. Read the laws below
     * before this proof.
     *
     * <p>If a cube allows only one degree, no edge of that cube can exceed it. Otherwise let the
     * <em>stride</em> be a common multiple of the two periods, and let {@code kept} be the number
     * of hops that the laws may need on this edge, as listed below. The cap is stride + kept - 1.
     * So an edge above its cap can lose a stride of hops and still have {@code kept}. Repeat that
     * until it is within its cap. The tally only gets shorter, and every law still holds:
     *
     * <ul>
     *   <li>{@link DegreeLaw}: each of the two degrees has lost whole periods, so it has the right
     *       remainder. It is at least {@code kept}, which is above {@code first - period}. So it is
     *       at least {@code first}.
     *   <li>{@link IslandLaw}: one hop stays, so the edge still joins its cubes.
     *   <li>{@link EndsLaw} reads no edge.
     *   <li>{@link CutLaw#flow} is only affected if the edge crosses its border. Then each kept hop
     *       is an exit. With four discs or more, four hops are kept, and no flow cut asks for more.
     *       With fewer, a hop is kept for each disc, so exits &gt;= arrivals. That is enough unless
     *       the start is inside, which asks for one more exit. But then the degrees inside have an
     *       odd sum. An edge inside adds to two of them, so exits + arrivals is odd as well. So the
     *       two are not equal, and exits &gt; arrivals.
     *   <li>The other laws follow from these.
     * </ul>
     */
    private int cap(Progression one, Progression other) {
      if (one.period == 0 || other.period == 0) {
        return Math.min(
            one.period == 0 ? one.first : NEVER, other.period == 0 ? other.first : NEVER);
      }
      int stride = one.period * other.period / gcd(one.period, other.period);
      int forDegrees = 1 + Math.max(one.first - one.period, other.first - other.period);
      int forFlowCuts = Math.min(board.reachableDiscs.size(), CutLaw.MOST_ARRIVALS + 1);
      int kept = Math.max(1, Math.max(forDegrees, forFlowCuts));
      return stride + kept - 1;
    }

    /** Whether no later count touches this cube or disc. */
    boolean isLast(Count count, Place place) {
      return last.get(place) == count.index;
    }

    int hopsAtTheirCaps() {
      int hops = 0;
      for (Count count : all) {
        hops += count.hops(count.cap);
      }
      return hops;
    }
  }

  // Step 1, second half: the laws that the counts of every route keep.

  /**
   * A law, as a machine that reads some of the counts in their order. Its state {@code S} is an
   * immutable value, which holds all that the law must remember of the counts so far. Each machine
   * accepts exactly the counts that keep its law.
   *
   * <p>A tally is defined by the <em>basic</em> laws:
   *
   * <ul>
   *   <li>{@link DegreeLaw} and {@link IslandLaw} for the whole pyramid, always.
   *   <li>{@link EndsLaw} and each {@link CutLaw#flow}, if the certificate lists them.
   * </ul>
   *
   * <p>The others are {@link #band} and {@link CutLaw#connectivity}. They follow from the laws of
   * the whole pyramid, so every tally keeps them. They are there because their tables are small.
   */
  private interface Law<S> {
    boolean reads(Count count);

    S firstState();

    /** The state after a count has this value, or null if that breaks the law. */
    S next(S state, Count count, int value);

    /**
     * What the last state costs: NEVER if it breaks the law, and otherwise 0. Only {@link EndsLaw}
     * charges more, for its waste.
     */
    default int lastCost(S state) {
      return 0;
    }

    /** How many groups still lack an anchor. This only guides {@link Search#scout}. */
    default int looseGroups(S state) {
      return 0;
    }
  }

  /** Two laws that read the same counts, as one. Neither may have a last cost. */
  private record Both<A, B>(Law<A> one, Law<B> other) implements Law<Pair<A, B>> {
    @Override
    public boolean reads(Count count) {
      return one.reads(count);
    }

    @Override
    public Pair<A, B> firstState() {
      return new Pair<>(one.firstState(), other.firstState());
    }

    @Override
    public Pair<A, B> next(Pair<A, B> state, Count count, int value) {
      A left = one.next(state.left, count, value);
      B right = left == null ? null : other.next(state.right, count, value);
      return right == null ? null : new Pair<>(left, right);
    }

    @Override
    public int looseGroups(Pair<A, B> state) {
      return Math.max(one.looseGroups(state.left), other.looseGroups(state.right));
    }
  }

  /**
   * The laws of a <em>band</em>: the degrees and islands of some cubes, usually a few rows. Any set
   * of cubes will do: counts that keep both laws in the whole pyramid keep them in any region.
   */
  private static Law<?> band(Counts counts, Set<Place> cubes) {
    Region region = Region.of(cubes);
    return new Both<>(new DegreeLaw(counts, region), new IslandLaw(counts, region, Kind.ARRIVALS));
  }

  /**
   * The laws of all the cubes together. With discs there are two island laws: a group without the
   * start must have the arrivals, and it must also have the end.
   */
  private static Law<?> wholePyramid(Counts counts) {
    Set<Place> cubes = counts.board.reachableCubes;
    return counts.board.reachableDiscs.isEmpty()
        ? band(counts, cubes)
        : new Both<>(band(counts, cubes), new IslandLaw(counts, Region.of(cubes), Kind.END));
  }

  /**
   * A set of cubes, with a <em>slot</em> for each of its rows.
   *
   * <p>A cube is <em>open</em> from its first count to its last. {@link Counts} lists all of a
   * cube's counts under the cube's own screen column or the one before, and the cubes of a row are
   * two screen columns apart. So a row never has two open cubes, and a law can keep what it knows
   * of an open cube in the slot of its row.
   */
  private record Region(Set<Place> cubes, int topRow, int slots) {
    static Region of(Set<Place> cubes) {
      int top = MOST_ROWS;
      int bottom = 0;
      for (Place cube : cubes) {
        top = Math.min(top, cube.row);
        bottom = Math.max(bottom, cube.row);
      }
      return new Region(cubes, top, Math.max(0, bottom - top + 1));
    }

    int slot(Place cube) {
      return cube.row - topRow;
    }

    boolean isTouchedBy(Count count) {
      return !Collections.disjoint(cubes, count.cubes);
    }
  }

  /**
   * Each cube of a region has a degree that it allows; {@link Board#degrees} says why a route does.
   * The state has the degree so far of each open cube.
   */
  private record DegreeLaw(Counts counts, Region region) implements Law<Tuple> {
    @Override
    public boolean reads(Count count) {
      return region.isTouchedBy(count);
    }

    @Override
    public Tuple firstState() {
      return Tuple.zeros(region.slots);
    }

    @Override
    public Tuple next(Tuple state, Count count, int value) {
      Tuple degrees = state;
      for (Place cube : count.cubes) {
        if (region.cubes.contains(cube)) {
          Progression allowed = counts.board.degrees(cube);
          int degree = degrees.get(region.slot(cube)) + value;
          boolean closes = counts.isLast(count, cube);
          boolean tooHigh = allowed.period == 0 && degree > allowed.first;
          if (tooHigh || (closes && !allowed.contains(degree))) {
            return null;
          }
          degrees = degrees.with(region.slot(cube), closes ? 0 : allowed.reduce(degree));
        }
      }
      return degrees;
    }
  }

  /**
   * A region has no island. Take its cubes whose degree is not 0. Two of them are in one group if
   * the edge between them is used, that is, its count is not 0. A ride joins nothing. A group is
   * <em>anchored</em> if it has the start, a used edge to a cube outside the region, or a count of
   * the kind {@code anchor} that is not 0. An <em>island</em> is any other group.
   *
   * <p>Why a route has none: its rides cut it into walks. The first walk has the start. All the
   * others begin on the one cube where rides land, so together they are one group. That group has
   * both the arrivals and the end, so either kind can be the anchor.
   *
   * <p>Counts without an island in the whole pyramid have none in a smaller region, because an
   * island there has no used edge to the outside, and so is an island of the whole pyramid too.
   *
   * <p>The state has a label for each open cube. A group that is not anchored yet takes the label
   * of the first slot that it has. So equal groupings are equal states, and the label of an
   * untouched slot is always free for a new group.
   */
  private record IslandLaw(Counts counts, Region region, Kind anchor) implements Law<Tuple> {
    private static final int UNTOUCHED = 0;
    private static final int ANCHORED = 1;

    private static int labelOfSlot(int slot) {
      return ANCHORED + 1 + slot;
    }

    @Override
    public boolean reads(Count count) {
      return region.isTouchedBy(count);
    }

    @Override
    public Tuple firstState() {
      return Tuple.zeros(region.slots);
    }

    @Override
    public Tuple next(Tuple state, Count count, int value) {
      Tuple labels = value > 0 ? join(state, count) : state;
      for (Place cube : count.cubes) {
        if (labels != null && needsAnAnchor(cube) && counts.isLast(count, cube)) {
          labels = close(labels, region.slot(cube));
        }
      }
      return labels;
    }

    @Override
    public int looseGroups(Tuple labels) {
      int groups = 0;
      for (int slot = 0; slot < region.slots; slot++) {
        groups += labels.get(slot) == labelOfSlot(slot) ? 1 : 0;
      }
      return groups;
    }

    private boolean needsAnAnchor(Place cube) {
      return region.cubes.contains(cube) && !cube.equals(counts.board.position.start);
    }

    /** The label of a cube that a count touches now. If nothing did before, it is a new group. */
    private int label(Tuple labels, Place cube) {
      if (!needsAnAnchor(cube)) {
        return ANCHORED;
      }
      int label = labels.get(region.slot(cube));
      return label == UNTOUCHED ? labelOfSlot(region.slot(cube)) : label;
    }

    /** Makes one group of the count's cubes. The lowest label wins, so an anchor is never lost. */
    private Tuple join(Tuple state, Count count) {
      int lowest = count.kind == anchor ? ANCHORED : NEVER;
      for (Place cube : count.cubes) {
        lowest = Math.min(lowest, label(state, cube));
      }
      Tuple labels = state;
      for (Place cube : count.cubes) {
        if (needsAnAnchor(cube)) {
          labels = labels.replace(label(labels, cube), lowest).with(region.slot(cube), lowest);
        }
      }
      return labels;
    }

    /** Frees a slot. Returns null if that was the last open cube of a group without an anchor. */
    private static Tuple close(Tuple labels, int slot) {
      int label = labels.get(slot);
      Tuple rest = labels.with(slot, UNTOUCHED);
      if (label == UNTOUCHED || label == ANCHORED) {
        return rest;
      }
      int firstLeft = rest.indexOf(label);
      return firstLeft < 0 ? null : rest.replace(label, labelOfSlot(firstLeft));
    }
  }

  /**
   * The counts on the border of a set of cubes add up to at least {@code need}. The border has the
   * edges with one cube in the set, and the rides, arrivals and ends of the cubes in the set. The
   * state is the sum so far, up to the need.
   *
   * @param flowArrivals for a flow cut, the most arrivals that it asks an exit for; otherwise null
   */
  private record CutLaw(Set<Place> cubes, int need, Integer flowArrivals) implements Law<Integer> {
    static final int MOST_ARRIVALS = 3;

    /**
     * A set that has a cube which needs a landing, and has not the start, needs a sum of two.
     *
     * <p>This follows from the laws of the whole pyramid. That cube is on no island, so an edge on
     * the border or an arrival inside is not 0. The degrees inside are all even, and an edge inside
     * adds to two of them, so the border's sum is even too.
     */
    static CutLaw connectivity(Board board, Set<Place> cubes) {
      boolean needed = false;
      for (Place cube : cubes) {
        needed |= board.reachableCubes.contains(cube) && board.needsALanding(cube);
      }
      require(needed && !cubes.contains(board.position.start), "a cut is invalid");
      return new CutLaw(cubes, 2, null);
    }

    /**
     * A set that has the cube where rides land needs an exit for each arrival, and one for the
     * start if that is inside.
     *
     * <p>Why a route has them: each arrival, and the start, begins a walk of its own inside the
     * set. That walk makes an <em>exit</em>: it hops across the border, boards a disc inside, or
     * ends inside. The counts do not tell which way a hop went, so every hop across the border
     * counts as an exit, even one that leads in. To keep its table small, the law counts arrivals
     * only up to {@code most}:
     *
     * <pre>exits &gt;= min(arrivals, most) + start</pre>
     *
     * <p>So that the sum only grows, it is used in this equal form:
     *
     * <pre>exits + max(0, most - arrivals) &gt;= most + start</pre>
     */
    static CutLaw flow(Board board, Set<Place> cubes) {
      require(cubes.contains(board.position.discsLandOn), "a flow cut is invalid");
      int most = Math.min(board.reachableDiscs.size(), MOST_ARRIVALS);
      return new CutLaw(cubes, most + (cubes.contains(board.position.start) ? 1 : 0), most);
    }

    @Override
    public boolean reads(Count count) {
      int inside = 0;
      for (Place cube : count.cubes) {
        inside += cubes.contains(cube) ? 1 : 0;
      }
      return inside == 1;
    }

    @Override
    public Integer firstState() {
      return 0;
    }

    @Override
    public Integer next(Integer sum, Count count, int value) {
      boolean countsWhatIsMissing = flowArrivals != null && count.kind == Kind.ARRIVALS;
      int gain = countsWhatIsMissing ? Math.max(0, flowArrivals - value) : value;
      return Math.min(need, sum + gain);
    }

    @Override
    public int lastCost(Integer sum) {
      return sum == need ? 0 : NEVER;
    }
  }

  /**
   * What {@link EndsLaw} remembers.
   *
   * @param aloft the rides less the arrivals
   * @param tilt the ends, rides and arrivals on even rows, less those on odd rows
   * @param ridden the watched discs that were ridden, and that a later count could ride again
   */
  private record Ends(int ends, int aloft, int tilt, Set<Place> ridden) {}

  /**
   * A route ends once, arrives as often as it rides, and rides each of the {@code watched} discs
   * once at most. The last state costs the tally's {@link #waste}.
   */
  private record EndsLaw(Counts counts, Set<Place> watched, int limit) implements Law<Ends> {
    @Override
    public boolean reads(Count count) {
      return count.kind != Kind.EDGE;
    }

    @Override
    public Ends firstState() {
      return new Ends(0, 0, 0, Set.of());
    }

    @Override
    public Ends next(Ends state, Count count, int value) {
      int ends = state.ends + (count.kind == Kind.END ? value : 0);
      int rides = count.kind == Kind.RIDE ? value : 0;
      int arrivals = count.kind == Kind.ARRIVALS ? value : 0;
      if (ends > 1 || (rides > 0 && state.ridden.contains(count.disc))) {
        return null;
      }
      int tilt = state.tilt + (count.cubes.get(0).isOnEvenRow() ? value : -value);
      return new Ends(ends, state.aloft + rides - arrivals, tilt, ridden(state, count, value));
    }

    private Set<Place> ridden(Ends state, Count count, int value) {
      if (count.kind != Kind.RIDE || !watched.contains(count.disc)) {
        return state.ridden;
      }
      Set<Place> ridden = new HashSet<>(state.ridden);
      if (counts.isLast(count, count.disc)) {
        ridden.remove(count.disc);
      } else if (value > 0) {
        ridden.add(count.disc);
      }
      return Set.copyOf(ridden);
    }

    @Override
    public int lastCost(Ends state) {
      return state.ends == 1 && state.aloft == 0 ? waste(state.tilt) : NEVER;
    }

    /**
     * A tilt allows only some lengths. Its <em>waste</em> is the gap between the limit and the
     * longest of those that is within the limit. For example, if the lengths are 312, 316 and so
     * on, a limit of 315 wastes three hops. So if a tally is within the limit, its length plus its
     * waste is too, and the waste may be charged like hops. If no such length is within the limit,
     * the waste is NEVER.
     *
     * <p>Which lengths those are: an edge joins an even row and an odd row, so the degrees on even
     * rows exceed those on odd rows by exactly the tilt. A degree is twice the landings, and one
     * more for the start. So the tilt fixes the <em>lead</em>: the landings on even rows less those
     * on odd rows. Each of those two numbers is a sum of what the cubes allow. Every hop makes one
     * landing, so together they are the length.
     */
    private int waste(int tilt) {
      int lead = (tilt - (counts.board.position.start.isOnEvenRow() ? 1 : -1)) / 2;
      Progression onEvenRows = landingsOnRows(true);
      Progression onOddRows = landingsOnRows(false);
      for (int odd = Math.floorDiv(limit - lead, 2); odd >= 0; odd--) {
        if (onOddRows.contains(odd) && onEvenRows.contains(odd + lead)) {
          int longest = 2 * odd + lead;
          return Math.toIntExact(HOP * (limit - longest));
        }
      }
      return NEVER;
    }

    private Progression landingsOnRows(boolean even) {
      Progression sum = Progression.ONLY_ZERO;
      for (Place cube : counts.board.reachableCubes) {
        if (cube.isOnEvenRow() == even) {
          sum = sum.plus(counts.board.landings.get(cube));
        }
      }
      return sum;
    }
  }

  // Step 3: a lower bound from prices.

  /**
   * One count's part of a {@link Table}. The law's states before the count are numbered, and so are
   * those after it.
   *
   * @param arcs the state that follows, at {@code state * count.values() + value}
   * @param prices what each value of the count pays to this law
   * @param toPay for each state before the count, the least that is still to pay to this law
   * @param toPayNext the same for each state after the count
   */
  private record Layer(Count count, char[] arcs, int[] prices, int[] toPay, int[] toPayNext) {
    char next(int state, int value) {
      return arcs[state * count.values() + value];
    }
  }

  /**
   * The cheapest way to keep one law from each of its states, by dynamic programming.
   *
   * <p>No entry is ever above the true least cost, which is all that the proof needs. Where the law
   * cannot be kept the true cost is infinite, so it does no harm that NEVER is only a large number,
   * which a negative price can lower.
   */
  private record Table(List<Layer> layers, int leastPay) {
    /** In every layer, this state stands for a law that is broken. */
    static final int BROKEN = 0;

    /** The state before the first count. */
    static final char FIRST = 1;

    /** Goes forwards to find the law's states, and then backwards to find what each must pay. */
    static <S> Table of(Law<S> law, Counts counts, Json prices) {
      List<Count> read = new ArrayList<>();
      List<char[]> arcs = new ArrayList<>();
      List<S> states = List.of(law.firstState());
      for (Count count : counts.all) {
        if (law.reads(count)) {
          Map<S, Integer> numbers = new LinkedHashMap<>();
          read.add(count);
          arcs.add(arcs(law, count, states, numbers));
          states = new ArrayList<>(numbers.keySet());
        }
      }
      int[] toPay = lastCosts(law, states);
      Layer[] layers = new Layer[read.size()];
      for (int i = layers.length - 1; i >= 0; i--) {
        layers[i] = layer(read.get(i), arcs.get(i), prices.item(i), toPay);
        toPay = layers[i].toPay;
      }
      return new Table(List.of(layers), toPay[FIRST]);
    }

    /** Tries each value in each state, and gives each new state that follows the next number. */
    private static <S> char[] arcs(
        Law<S> law, Count count, List<S> states, Map<S, Integer> numbers) {
      char[] arcs = new char[(FIRST + states.size()) * count.values()];
      int arc = FIRST * count.values();
      for (S state : states) {
        for (int value = 0; value <= count.cap; value++) {
          S next = law.next(state, count, value);
          int number = next == null ? BROKEN : numberOf(next, numbers);
          require(number <= Character.MAX_VALUE, "a part has more than 65,535 states at once");
          arcs[arc++] = (char) number;
        }
      }
      return arcs;
    }

    private static <S> int numberOf(S state, Map<S, Integer> numbers) {
      int fresh = FIRST + numbers.size();
      Integer known = numbers.putIfAbsent(state, fresh);
      return known == null ? fresh : known;
    }

    private static <S> int[] lastCosts(Law<S> law, List<S> states) {
      int[] costs = new int[FIRST + states.size()];
      costs[BROKEN] = NEVER;
      for (int i = 0; i < states.size(); i++) {
        costs[FIRST + i] = law.lastCost(states.get(i));
      }
      return costs;
    }

    /** A state must pay the least, over all values, of the value's price and what is left then. */
    private static Layer layer(Count count, char[] arcs, Json listed, int[] toPayNext) {
      int[] toPay = new int[arcs.length / count.values()];
      Arrays.fill(toPay, NEVER);
      Layer layer = new Layer(count, arcs, new int[count.values()], toPay, toPayNext);
      for (int value = 0; value <= count.cap; value++) {
        layer.prices[value] = listed.item(value).number();
        for (int state = FIRST; state < toPay.length; state++) {
          long cost = (long) layer.prices[value] + toPayNext[layer.next(state, value)];
          toPay[state] = Math.toIntExact(Math.min(toPay[state], cost));
        }
      }
      return layer;
    }
  }

  /** A layer of the table of the certificate's part with this index. */
  private record PartLayer(int part, Layer layer) {}

  /**
   * The certificate's <em>parts</em>. Each is a law, with a price for each value of each count that
   * it reads. A price may be negative.
   *
   * <p>A value's prices in all the parts must add up to no more than the hops that it costs. So
   * what a tally pays to all parts is at most its length, plus its waste if the ends are a part. It
   * keeps each part's law, so it pays each at least the cheapest way in that part's table. The sum
   * of those cheapest ways is therefore a lower bound on its length plus its waste. The same holds
   * for the counts that are still to come, from whatever states the earlier counts have led to.
   */
  private static final class Prices {
    private enum PartKind {
      ENDS,
      FLOW,
      BAND,
      CUT
    }

    final List<Table> tables = new ArrayList<>();

    /** The indexes of the parts whose laws are basic (see {@link Law}): the ends and flow cuts. */
    final List<Integer> basicParts = new ArrayList<>();

    /** For each count, its layers in all the tables. */
    private final List<List<PartLayer>> layers = new ArrayList<>();

    Prices(Json parts, Counts counts, int limit) {
      for (int i = 0; i < counts.all.size(); i++) {
        layers.add(new ArrayList<>());
      }
      for (Json part : parts.items()) {
        add(part, counts, limit);
      }
      for (Count count : counts.all) {
        requireNoOvercharge(count);
      }
    }

    List<PartLayer> layersOf(Count count) {
      return layers.get(count.index);
    }

    private void add(Json part, Counts counts, int limit) {
      int index = tables.size();
      PartKind kind = part.field("kind").oneOf(PartKind.values());
      // The waste must not be charged twice, so only the first part may be the ends.
      part.field("kind")
          .require(kind != PartKind.ENDS || index == 0, "may be ends only in the first part");
      Law<?> law =
          switch (kind) {
            case ENDS -> new EndsLaw(counts, discsOf(part), limit);
            case FLOW -> CutLaw.flow(counts.board, cubesOf(part));
            case BAND -> band(counts, cubesOf(part));
            case CUT -> CutLaw.connectivity(counts.board, cubesOf(part));
          };
      tables.add(Table.of(law, counts, part.field("prices")));
      for (Layer layer : tables.get(index).layers) {
        layersOf(layer.count).add(new PartLayer(index, layer));
      }
      if (kind == PartKind.ENDS || kind == PartKind.FLOW) {
        basicParts.add(index);
      }
    }

    private void requireNoOvercharge(Count count) {
      for (int value = 0; value <= count.cap; value++) {
        long total = 0;
        for (PartLayer part : layersOf(count)) {
          total += part.layer.prices[value];
        }
        require(total <= HOP * count.hops(value), "a value's prices exceed its hops");
      }
    }

    private static Set<Place> cubesOf(Json part) {
      return Place.readMarks(part.field("cubes"), "#").keySet();
    }

    private static Set<Place> discsOf(Json part) {
      Set<Place> discs = new HashSet<>();
      for (Json disc : part.field("discs").items()) {
        discs.add(Place.read(disc));
      }
      return discs;
    }
  }

  // Step 4: a search of all that the prices leave open.

  /**
   * Values for the counts up to some point. The values themselves are not kept.
   *
   * @param pyramid the state of the whole pyramid's laws
   * @param parts the state of each part's law, by its number in that part's table
   * @param hops what the values add up to
   * @param floor the cost of those hops, plus the least that is still to pay to all the parts
   */
  private record Beginning<S>(S pyramid, char[] parts, int hops, long floor) {}

  /**
   * Shows that no tally has {@code limit} hops or fewer. It takes the counts in order, and extends
   * each beginning by each value. If there is a tally within the limit, then after each count some
   * beginning that is kept can still be completed to one. That is because a beginning is dropped
   * for only three reasons:
   *
   * <ol>
   *   <li>It breaks a law of the whole pyramid. Then it begins no tally.
   *   <li>Its floor is above the limit. By {@link Prices}, the floor is at most the length plus the
   *       waste of any tally that begins so. For a tally within the limit, that sum is within the
   *       limit.
   *   <li>Another beginning has the same {@link #key} and no more hops. The key has the states of
   *       all the basic laws. So any values that complete the dropped beginning to a tally also
   *       complete the other, to a tally that is no longer.
   * </ol>
   *
   * <p>So if no beginning is left after the last count, there was no tally within the limit.
   */
  private record Search<S>(Counts counts, Law<S> pyramid, Prices prices, int limit) {
    /**
     * The check gives up beyond this many at once. The service keeps an eighth of it at most when
     * it writes a certificate.
     */
    private static final int MOST_BEGINNINGS = 1 << 19;

    /** A search with fewer beginnings than this is too quick to need a {@link #scout}. */
    private static final int FIRST_SCOUT = 2048;

    /** A scout keeps one beginning in 16, so that it adds little to the proof of a true claim. */
    private static final int SCOUT_SHARE = 16;

    void requireNoTally() {
      Collection<Beginning<S>> open = List.of(emptyBeginning());
      int scoutAt = FIRST_SCOUT;
      for (Count count : counts.all) {
        if (open.size() >= scoutAt) {
          scout(open, count, open.size() / SCOUT_SHARE);
          scoutAt = 2 * open.size();
        }
        open = extend(open, count);
      }
      requireNone(open);
    }

    /**
     * Runs ahead with only the {@code width} most promising beginnings, in the hope of a tally that
     * refutes the claim. A false claim leaves far more open than a true one, and without this the
     * search would go through all of it before it refused. A scout can only refuse, so it is no
     * part of the proof.
     */
    private void scout(Collection<Beginning<S>> from, Count first, int width) {
      Collection<Beginning<S>> open = from;
      for (Count count : counts.all.subList(first.index, counts.all.size())) {
        List<Beginning<S>> best = new ArrayList<>(open);
        best.sort(Comparator.comparingLong(this::rank));
        open = extend(best.subList(0, Math.min(width, best.size())), count);
      }
      requireNone(open);
    }

    /** The floor overlooks some of the cost of joining groups up, so each counts as half a hop. */
    private long rank(Beginning<S> beginning) {
      return beginning.floor + HOP / 2 * pyramid.looseGroups(beginning.pyramid);
    }

    private void requireNone(Collection<Beginning<S>> tallies) {
      require(
          tallies.isEmpty(),
          "the document does not rule out a route of " + limit + " hops or less");
    }

    private Beginning<S> emptyBeginning() {
      char[] parts = new char[prices.tables.size()];
      Arrays.fill(parts, Table.FIRST);
      long floor = 0;
      for (Table table : prices.tables) {
        floor += table.leastPay;
      }
      return new Beginning<>(pyramid.firstState(), parts, 0, floor);
    }

    private Collection<Beginning<S>> extend(Collection<Beginning<S>> open, Count count) {
      Map<Pair<S, Tuple>, Beginning<S>> longer = new LinkedHashMap<>();
      for (Beginning<S> beginning : open) {
        for (int value = 0; value <= count.cap; value++) {
          Beginning<S> next = extend(beginning, count, value);
          if (next != null) {
            longer.merge(key(next), next, (one, other) -> one.hops <= other.hops ? one : other);
          }
        }
        require(longer.size() <= MOST_BEGINNINGS, "the prices leave too much to search");
      }
      return longer.values();
    }

    /** Returns null if the longer beginning is dropped for the first or the second reason. */
    private Beginning<S> extend(Beginning<S> beginning, Count count, int value) {
      long floor = floorAfter(beginning, count, value);
      S state = floor > HOP * limit ? null : pyramid.next(beginning.pyramid, count, value);
      if (state == null) {
        return null;
      }
      char[] parts = beginning.parts.clone();
      for (PartLayer it : prices.layersOf(count)) {
        parts[it.part] = it.layer.next(parts[it.part], value);
      }
      return new Beginning<>(state, parts, beginning.hops + count.hops(value), floor);
    }

    /** Adds the value's hops. For each part that reads it, replaces what is still to pay. */
    private long floorAfter(Beginning<S> beginning, Count count, int value) {
      long floor = beginning.floor + HOP * count.hops(value);
      for (PartLayer it : prices.layersOf(count)) {
        int state = beginning.parts[it.part];
        floor -= it.layer.toPay[state];
        floor += it.layer.toPayNext[it.layer.next(state, value)];
      }
      return floor;
    }

    private Pair<S, Tuple> key(Beginning<S> beginning) {
      char[] states = new char[prices.basicParts.size()];
      for (int i = 0; i < states.length; i++) {
        states[i] = beginning.parts[prices.basicParts.get(i)];
      }
      return new Pair<>(beginning.pyramid, new Tuple(states));
    }
  }

  // Plain containers, and JSON. Nothing from here on knows the game.

  private record Pair<A, B>(A left, B right) {}

  /** An immutable row of numbers from 0 to 65,535, which is compared by its contents. */
  private record Tuple(char[] numbers) {
    static Tuple zeros(int length) {
      return new Tuple(new char[length]);
    }

    int get(int index) {
      return numbers[index];
    }

    int indexOf(int number) {
      for (int i = 0; i < numbers.length; i++) {
        if (numbers[i] == number) {
          return i;
        }
      }
      return -1;
    }

    Tuple with(int index, int number) {
      if (numbers[index] == number) {
        return this;
      }
      char[] changed = numbers.clone();
      changed[index] = (char) number;
      return new Tuple(changed);
    }

    Tuple replace(int old, int number) {
      Tuple changed = this;
      for (int i = 0; i < numbers.length; i++) {
        changed = numbers[i] == old ? changed.with(i, number) : changed;
      }
      return changed;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Tuple tuple && Arrays.equals(numbers, tuple.numbers);
    }

    /** A record combines its fields' hashes with the factor 31, so this one uses another prime. */
    @Override
    public int hashCode() {
      int hash = 0;
      for (char number : numbers) {
        hash = hash * 1_000_003 + number;
      }
      return hash;
    }
  }

  /**
   * A JSON value, with its path for messages.
   *
   * @param value a Map, a List, a String, an Integer, a Boolean or null
   */
  private record Json(String path, Object value) {
    void require(boolean holds, String otherwise) {
      if (!holds) {
        throw new IllegalArgumentException(
            (path.isEmpty() ? "the document" : path) + " " + otherwise);
      }
    }

    private <T> T as(Class<T> type, String otherwise) {
      require(type.isInstance(value), otherwise);
      return type.cast(value);
    }

    boolean isNull() {
      return value == null;
    }

    boolean isTrue() {
      return as(Boolean.class, "must be true or false");
    }

    int number() {
      return as(Integer.class, "must be a number");
    }

    String text() {
      return as(String.class, "must be a string");
    }

    <E extends Enum<E>> E oneOf(E[] choices) {
      for (E choice : choices) {
        if (choice.name().equalsIgnoreCase(text())) {
          return choice;
        }
      }
      throw new IllegalArgumentException(path + " must be one of " + Arrays.toString(choices));
    }

    private List<?> list() {
      return as(List.class, "must be a list");
    }

    Json item(int index) {
      require(index < list().size(), "is too short");
      return new Json(path + "/" + index, list().get(index));
    }

    List<Json> items() {
      List<Json> items = new ArrayList<>();
      for (int i = 0; i < list().size(); i++) {
        items.add(item(i));
      }
      return items;
    }

    private Map<?, ?> fields() {
      return as(Map.class, "must be an object");
    }

    /** Whether the field is there and is not null. */
    boolean has(String name) {
      return fields().get(name) != null;
    }

    Json field(String name) {
      Json field = new Json(path + "/" + name, fields().get(name));
      field.require(fields().containsKey(name), "is missing");
      return field;
    }

    void requireOnly(Set<String> known) {
      for (Object name : fields().keySet()) {
        Check.require(known.contains(name), "cannot check " + path + "/" + name);
      }
    }
  }

  /**
   * Reads the JSON that certificates use, by recursive descent. Numbers are whole and have nine
   * digits at most, so none is NEVER. Strings are printable ASCII without escapes, so a message can
   * safely show one.
   */
  private static final class JsonParser {
    private static final int MOST_DEPTH = 16;
    private static final int MOST_DIGITS = 9;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String text;
    private int at;

    private JsonParser(String text) {
      this.text = text;
    }

    static Json parse(String text) {
      JsonParser parser = new JsonParser(text);
      parser.take(BYTE_ORDER_MARK);
      Object value = parser.value(0);
      parser.skipSpace();
      require(parser.at == text.length(), "there is more text after the document");
      return new Json("", value);
    }

    private Object value(int depth) {
      require(depth <= MOST_DEPTH, "the document is nested too deeply");
      if (take("{")) {
        return restOfObject(depth);
      } else if (take("[")) {
        return restOfList(depth);
      } else if (take("\"")) {
        return restOfString();
      } else if (take("true")) {
        return true;
      } else if (take("false")) {
        return false;
      } else if (take("null")) {
        return null;
      }
      return number();
    }

    private Map<String, Object> restOfObject(int depth) {
      Map<String, Object> fields = new HashMap<>();
      while (!take("}")) {
        expect(fields.isEmpty() || take(","));
        expect(take("\""));
        String name = restOfString();
        expect(take(":"));
        require(!fields.containsKey(name), name + " is given twice");
        fields.put(name, value(depth + 1));
      }
      return fields;
    }

    private List<Object> restOfList(int depth) {
      List<Object> items = new ArrayList<>();
      while (!take("]")) {
        expect(items.isEmpty() || take(","));
        items.add(value(depth + 1));
      }
      return items;
    }

    private String restOfString() {
      int begin = at;
      while (peek() != '"') {
        expect(peek() >= ' ' && peek() <= '~' && peek() != '\\');
        at++;
      }
      return text.substring(begin, at++);
    }

    private int number() {
      int sign = take("-") ? -1 : 1;
      int begin = at;
      while (peek() >= '0' && peek() <= '9') {
        at++;
      }
      expect(at > begin && at - begin <= MOST_DIGITS);
      return sign * Integer.parseInt(text.substring(begin, at));
    }

    /** Moves past the token if it comes next, and says whether it did. */
    private boolean take(String token) {
      skipSpace();
      boolean found = text.startsWith(token, at);
      at += found ? token.length() : 0;
      return found;
    }

    private void skipSpace() {
      while (Character.isWhitespace(peek())) {
        at++;
      }
    }

    /** The next character, or 0 at the end of the text. */
    private char peek() {
      return at < text.length() ? text.charAt(at) : 0;
    }

    private void expect(boolean holds) {
      if (!holds) {
        throw new IllegalArgumentException("this is not plain JSON at character " + at);
      }
    }
  }
}
