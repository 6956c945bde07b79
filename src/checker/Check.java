import static java.lang.Math.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

/**
 * Checks a certificate from {@code POST /qbert/certificate}: {@code java Check.java FILE}. It plays
 * the route, and shows that no route has fewer hops than {@code lowerBound}. Apart from those and
 * the position, the document is advice: bad advice can make the check fail, but never pass.
 *
 * <p>1. Every route has a <em>tally</em>. Forget its order, and count the hops along each edge,
 * each ride on a disc, the arrivals by disc, and on each cube whether it ends there. The edges and
 * rides add up to its length. A tally is any such counts that keep the laws of {@link #region},
 * {@link #cut} and {@link #ends}, each of which says why a route does.
 *
 * <p>2. If there is a tally, there is one that is no longer and has no edge above its {@link #cap}.
 *
 * <p>3. The document lists <em>parts</em>: laws, with a price for each value of each count that
 * they read. A value's prices must add up to no more than its hops. {@link #solve} finds the least
 * that each part can be paid. A tally pays each at least that, so it is no shorter than their sum.
 * Only the first part may be the ends, whose pay includes the tally's {@link #waste}: just once.
 *
 * <p>4. {@link #search} tries all values of all counts, and must find no tally below the bound. It
 * drops a beginning when step 3, applied to the counts still to come, shows that it ends too long.
 */
@SuppressWarnings({"DefaultPackage", "ArrayRecordComponent", "ReferenceEquality"})
public final class Check {
  private static final int NEVER = Integer.MAX_VALUE; // Stands for infinity; too low is safe.
  private static final long UNIT = 4096; // Prices are whole 4,096ths of a hop.
  private static final String BROKEN = ""; // The state after a law is broken.
  private static final List<String> HOPS = List.of("UL", "UR", "DL", "DR");
  private static final Map<String, String> TURNS = // What a landing turns colours 0, 1 and 2 into.
      Map.of("ONCE", "11", "TWICE", "122", "TOGGLE", "10", "TWICE_TOGGLE", "121", "CYCLE", "120");
  private static final String TOKEN = // Of JSON whose strings have only the characters listed here.
      "[\\s\uFEFF]*+([{\\[]|$|(?:\"[-\\w .?#]*+\"|[-\\w]++|[]}])(?=\\s*+([]},:]|$)))\\s*+[,:]?";

  private record Place(int row, int col) {
    Place after(String hop) {
      int down = hop.startsWith("D") ? 1 : -1;
      return new Place(row + down, hop.equals("UL") || hop.equals("DR") ? col + down : col);
    }
  }

  /** A cube ends right after need + k * period landings, for any k from 0. */
  private record Demand(int need, int period) {
    boolean allows(int landings) {
      return landings == need || (landings > need && period > 0 && (landings - need) % period == 0);
    }
  }

  /** Its values are 0 to most. An "edge" or a "ride" leads to another place, and costs hops. */
  private record Count(String kind, Place at, Place to, int most, long[] paid, List<Layer> layers) {
    List<Place> cubes() {
      return kind.equals("edge") ? List.of(at, to) : List.of(at);
    }

    int hops(int value) {
      return at.equals(to) ? 0 : value;
    }
  }

  private interface Step {
    String after(String state, Count count, int value);
  }

  /** A machine that reads some counts in order. Its last state costs NEVER if it breaks the law. */
  private record Law(String first, Predicate<Count> reads, Step step, ToIntFunction<String> last) {}

  /** One count in a part's table: where each state and value lead, and the least left to pay. */
  private record Layer(int part, char[] next, int[] before, int[] after) {}

  /** Values for the first counts: their hops, each part's state, and the least left to pay. */
  private record Beginning(int hops, char[] states, long toPay) {
    Beginning with(Count count, int value) {
      char[] next = states.clone();
      long left = toPay;
      for (Layer layer : count.layers) {
        next[layer.part] = layer.next[states[layer.part] * (count.most + 1) + value];
        left += (long) layer.after[next[layer.part]] - layer.before[states[layer.part]];
      }
      return new Beginning(hops + count.hops(value), next, left);
    }
  }

  private final Map<String, String> json = new HashMap<>(); // By path, such as "/parts/0/kind".
  private final String turns;
  private final Map<Place, Character> colours;
  private final Map<Place, Character> targets; // Without the cubes that may have any colour.
  private final Set<Place> discs;
  private final Place start;
  private final Place end; // Null if the route may end anywhere.
  private final Place landing; // Where every ride lands.
  private final Map<Place, Demand> demands = new HashMap<>();
  private final List<Place> reached = new ArrayList<>();
  private final Set<Place> rideable = new HashSet<>();
  private final List<Count> counts = new ArrayList<>();
  private final Map<Place, Count> lastCount = new HashMap<>(); // Of each cube and disc.

  public static void main(String[] args) {
    try (InputStream file = args.length == 0 ? System.in : new FileInputStream(args[0])) {
      String document = new String(file.readNBytes(4 << 20), StandardCharsets.UTF_8);
      require(file.read() < 0, "the document is larger than 4 MiB");
      System.out.println(new Check(document).verdict());
    } catch (IOException | IllegalArgumentException | ArithmeticException | OutOfMemoryError e) {
      System.out.println("not confirmed: " + e.getMessage());
      System.exit(1);
    }
  }

  public Check(String document) {
    Matcher tokens = Pattern.compile(TOKEN).matcher(document);
    parse("", next(tokens), tokens);
    require(next(tokens).isEmpty(), "there is more text after the document");
    String unknown = "/position/(?!(rows|rule|colours|target|start|end|discs|discsLandOn)(/|$)).*";
    json.keySet().forEach(path -> require(!path.matches(unknown), "cannot check " + path));
    turns = TURNS.get(get("/position/rule", String.join("|", TURNS.keySet())));
    colours = marks("/position/colours", "012".substring(0, turns.length()));
    require(number("/position/rows") == list("/position/colours", r -> r).size(), "rows is wrong");
    targets = marks("/position/target", "012?");
    require(targets.keySet().containsAll(colours.keySet()), "a cube has no target");
    targets.entrySet().removeIf(it -> it.getValue() == '?' || !colours.containsKey(it.getKey()));
    start = place("/position/start");
    end = has("/position/end") ? place("/position/end") : null;
    landing = has("/position/discsLandOn") ? place("/position/discsLandOn") : new Place(0, 0);
    discs = Set.of(list("/position/discs", this::place).toArray(Place[]::new)); // Refuses repeats.
    require(colours.containsKey(start), "the start is not on a cube");
    require(Collections.disjoint(colours.keySet(), discs), "a disc is on a cube");
  }

  /** What the document proves. If it does not hold, this throws with the cause. */
  public String verdict() {
    int length = has("/route") ? play(get("/route", "[UDLR ]*")) : NEVER;
    int bound = get("/lowerBound", "null|[0-9]+").equals("null") ? NEVER : number("/lowerBound");
    require(bound <= length, "the route of " + length + " hops disproves the lower bound");
    if (bound > 0 && reach()) {
      listCounts(get("/from", "LEFT|RIGHT").equals("LEFT"));
      search(min(bound - 1, counts.stream().mapToInt(count -> count.hops(count.most)).sum()));
    }
    String range = length == NEVER ? "at least " + bound : "between " + bound + " and " + length;
    return bound == NEVER ? "no route" : bound == length ? "shortest: " + length : range;
  }

  /** Plays a route by the game's rules, and returns its length. */
  private int play(String route) {
    Map<Place, Character> now = new HashMap<>(colours);
    Set<Place> unused = new HashSet<>(discs);
    List<String> hops = route.isEmpty() ? List.of() : List.of(route.split(" ", -1));
    Place at = start;
    for (String hop : hops) {
      at = unused.remove(at.after(hop)) ? landing : at.after(hop);
      require(HOPS.contains(hop) && now.containsKey(at), "the route has an illegal hop");
      now.put(at, turns.charAt(now.get(at) - '0'));
    }
    require(now.entrySet().containsAll(targets.entrySet()), "the route leaves a cube wrong");
    require(end == null || end.equals(at), "the route ends on the wrong cube");
    return hops.size();
  }

  /** Finds the demands, and the cubes that a route can visit. False if plainly there is none. */
  private boolean reach() {
    for (Place cube : colours.keySet()) {
      var seen = Stream.iterate(colours.get(cube), c -> turns.charAt(c - '0')).limit(6).toList();
      int need = seen.indexOf(targets.get(cube)); // -1 if never. Six are enough to recur.
      int period = 1 + seen.subList(need + 1, 6).indexOf(targets.get(cube));
      demands.put(cube, targets.containsKey(cube) ? new Demand(need, period) : new Demand(0, 1));
    }
    reached.add(start);
    for (int i = 0; i < 4 * reached.size(); i++) {
      Place ahead = reached.get(i / 4).after(HOPS.get(i % 4));
      Place to = discs.contains(ahead) ? landing : ahead;
      if (demands.containsKey(to) && demands.get(to).need + demands.get(to).period > 0) {
        rideable.addAll(discs.contains(ahead) ? List.of(ahead) : List.of());
        reached.addAll(reached.contains(to) ? List.of() : List.of(to));
      }
    }
    return (end == null || reached.contains(end))
        && demands.values().stream().allMatch(demand -> demand.need >= 0)
        && demands.keySet().stream().allMatch(c -> reached.contains(c) || demands.get(c).need == 0);
  }

  /** Lists the counts cube by cube, in screen columns from one side, each from the top. */
  private void listCounts(boolean fromLeft) {
    reached.sort(Comparator.comparing(c -> (fromLeft ? 24 : -24) * (2 * c.col - c.row) + c.row));
    for (Place at : reached) {
      add("end", at, at, end == null || end.equals(at) ? 1 : 0);
      add("arrivals", at, at, at.equals(landing) ? rideable.size() : 0);
      HOPS.forEach(hop -> add("ride", at, at.after(hop), rideable.contains(at.after(hop)) ? 1 : 0));
      for (Place to : List.of(at.after(fromLeft ? "UR" : "UL"), at.after(fromLeft ? "DR" : "DL"))) {
        add("edge", at, to, reached.contains(to) ? cap(at, to) : 0);
      }
    }
  }

  private void add(String kind, Place at, Place to, int most) {
    if (most > 0) {
      counts.add(new Count(kind, at, to, most, new long[most + 1], new ArrayList<>()));
      List.of(at, to).forEach(place -> lastCount.put(place, counts.get(counts.size() - 1)));
    }
  }

  /**
   * A cube's <em>degree</em> is the sum of its counts. A landing adds two, to come and to leave or
   * end, and the start has one more. So it must be this least degree plus a multiple of 2 periods.
   */
  private int least(Place cube) {
    return 2 * demands.get(cube).need + (cube.equals(start) ? 1 : 0);
  }

  /**
   * Step 2. An edge never exceeds the degree of a cube whose period is 0. Otherwise, from an edge
   * above its cap take a common multiple of 2 periods of each cube. At least {@code kept} hops
   * stay, and the counts are still a tally. The edge still joins its cubes. Both degrees keep their
   * remainder, and the edge alone puts them above their least less 2 periods. Plain cuts follow
   * from those two laws, and the ends read no edge. If it crosses a flow cut, it is four exits,
   * which always do, or else an exit for each disc. In that case a start inside has its exit too,
   * because then the exits and the arrivals add up to an odd number.
   */
  private int cap(Place one, Place other) {
    int a = 2 * demands.get(one).period;
    int b = 2 * demands.get(other).period;
    int kept = max(max(1, min(rideable.size(), 4)), 1 + max(least(one) - a, least(other) - b));
    int exact = min(a == 0 ? least(one) : NEVER, b == 0 ? least(other) : NEVER);
    return exact < NEVER ? exact : a * b / gcd(a, b) + kept - 1;
  }

  /**
   * These cubes have allowed degrees, and form no island: a group, joined by hops, without the
   * start, an anchor or a hop to a cube outside. Rides cut a route into walks. The first holds the
   * start. All others begin with an arrival, on one cube, so they are one group, with the end. So
   * "arrivals" or "end" can be the anchor. Counts that keep this for all cubes keep it for any few.
   *
   * <p>A cube's counts come in its screen column and the one before, so a row has one cube at most
   * that is begun and not finished. For each row the state has that cube's degree, and then its
   * group: - before its first hop, * once it is no island, or else the letter of its first row.
   */
  private Law region(Set<Place> cubes, String anchor) {
    int top = cubes.stream().mapToInt(Place::row).min().orElse(0);
    int rows = cubes.stream().mapToInt(Place::row).max().orElse(0) - top + 1;
    Step step =
        (state, count, value) -> {
          char joined = count.kind.equals(anchor) ? '*' : 'z'; // Groups join under the least.
          for (Place cube : value > 0 ? count.cubes() : List.<Place>of()) {
            int at = cubes.contains(cube) && !cube.equals(start) ? 2 * (cube.row - top) + 1 : -1;
            state = at > 0 && state.charAt(at) == '-' ? with(state, at, 'a' + at / 2) : state;
            char group = at > 0 ? state.charAt(at) : '*';
            state = state.replace((char) max(group, joined), (char) min(group, joined));
            joined = (char) min(group, joined);
          }
          for (Place cube : count.cubes()) {
            boolean mine = cubes.contains(cube) && !state.equals(BROKEN);
            state = mine ? grow(state, 2 * (cube.row - top), cube, count, value) : state;
          }
          return state;
        };
    return new Law("\0-".repeat(rows), c -> !Collections.disjoint(cubes, c.cubes()), step, s -> 0);
  }

  /** Adds to a cube's degree. After its last count that must be right, and its group must go on. */
  private String grow(String state, int at, Place cube, Count count, int value) {
    int degree = state.charAt(at) + value;
    int period = 2 * demands.get(cube).period;
    while (period > 0 && degree > least(cube) && degree >= period) {
      degree -= period; // Whatever is added later, both degrees are allowed or neither is.
    }
    if (lastCount.get(cube) != count) {
      return period == 0 && degree > least(cube) ? BROKEN : with(state, at, degree);
    }
    char group = state.charAt(at + 1);
    String rest = with(with(state, at, 0), at + 1, '-');
    if (degree != least(cube) || (group >= 'a' && rest.indexOf(group) < 0)) {
      return BROKEN;
    }
    return group >= 'a' ? rest.replace(group, (char) ('a' + rest.indexOf(group) / 2)) : rest;
  }

  /**
   * The counts on the border of some cubes add up to enough. If they hold a cube that needs a
   * landing, and not the start, that is two: the cube is on no island, and the degrees inside add
   * up to an even number. A <em>flow</em> cut holds the cube where rides land. Each arrival, of
   * which three at most are counted, and the start if it is inside, needs its own exit: a hop, a
   * ride or the end. It adds the arrivals that do not happen to the exits, so the sum only grows.
   */
  private Law cut(Set<Place> cubes, boolean flow) {
    boolean needed = reached.stream().anyMatch(c -> cubes.contains(c) && demands.get(c).need > 0);
    require(flow ? cubes.contains(landing) : needed && !cubes.contains(start), "a cut is invalid");
    int rides = min(rideable.size(), 3);
    int enough = flow ? rides + (cubes.contains(start) ? 1 : 0) : 2;
    Step step =
        (sum, count, value) -> {
          int gain = flow && count.kind.equals("arrivals") ? max(0, rides - value) : value;
          return with(sum, 0, min(enough, sum.charAt(0) + gain));
        };
    Predicate<Count> crosses = count -> count.cubes().stream().filter(cubes::contains).count() == 1;
    return new Law("\0", crosses, step, sum -> sum.charAt(0) == enough ? 0 : NEVER);
  }

  /**
   * A route has one end, arrives as often as it rides, and rides each of these discs once at most.
   * The state has the ends; the rides less the arrivals; the tilt, which is all these counts on
   * even rows less those on odd rows; and for each disc, until its last count, its rides.
   */
  private Law ends(List<Place> watched, int limit) {
    Step step =
        (state, count, value) -> {
          int ends = state.charAt(0) + (count.kind.equals("end") ? value : 0);
          int flown = count.kind.equals("arrivals") ? -value : count.hops(value);
          int tilt = state.charAt(2) + (count.at.row % 2 == 0 ? value : -value);
          int disc = count.kind.equals("ride") ? watched.indexOf(count.to) : -1;
          int rides = disc < 0 ? 0 : state.charAt(3 + disc) + value;
          int kept = lastCount.get(count.to) == count ? 0 : rides;
          state = disc < 0 ? state : with(state, 3 + disc, kept);
          state = with(with(with(state, 0, ends), 1, state.charAt(1) + flown), 2, tilt);
          return ends > 1 || rides > 1 ? BROKEN : state;
        };
    ToIntFunction<String> last = s -> s.startsWith("\1\0") ? waste(s.charAt(2), limit) : NEVER;
    return new Law("\0".repeat(3 + watched.size()), c -> !c.kind.equals("edge"), step, last);
  }

  /**
   * The part of the limit that a tally with this tilt cannot use: with its length, it must fit. An
   * edge adds as much to the degrees of even rows as of odd rows, so the tilt fixes the lead of the
   * landings on even rows. The landings on each kind are a sum of demands, and in all the length.
   */
  private int waste(char tilt, int limit) {
    Demand[] sums = {new Demand(0, 0), new Demand(0, 0)};
    for (Place cube : reached) {
      Demand sum = sums[cube.row % 2];
      Demand own = demands.get(cube);
      sums[cube.row % 2] = new Demand(sum.need + own.need, gcd(sum.period, own.period));
    }
    int lead = ((short) tilt - (start.row % 2 == 0 ? 1 : -1)) / 2;
    return IntStream.rangeClosed(0, floorDiv(limit - lead, 2))
        .filter(odd -> sums[1].allows(odd) && sums[0].allows(odd + lead))
        .map(odd -> toIntExact(UNIT * (limit - 2 * odd - lead)))
        .reduce(NEVER, Math::min);
  }

  /** Step 3. Fills a part's table, by dynamic programming, and returns the least it can be paid. */
  private int solve(int part, Law law, String prices) {
    List<Count> own = counts.stream().filter(law.reads).toList();
    List<char[]> arcs = new ArrayList<>(); // The next state's number, at [state * values + value].
    List<String> states = List.of(BROKEN, law.first); // In every layer, state 0 is BROKEN.
    for (Count count : own) {
      Map<String, Integer> numbers = new LinkedHashMap<>(Map.of(BROKEN, 0));
      int values = count.most + 1;
      char[] next = new char[states.size() * values];
      for (int arc = values; arc < next.length; arc++) {
        String after = law.step.after(states.get(arc / values), count, arc % values);
        next[arc] = (char) (int) numbers.computeIfAbsent(after, unused -> numbers.size());
      }
      require(numbers.size() <= 1 << 16, "part " + part + " has more than 65,536 states at once");
      arcs.add(next);
      states = List.copyOf(numbers.keySet());
    }
    int[] after =
        states.stream().mapToInt(s -> s.equals(BROKEN) ? NEVER : law.last.applyAsInt(s)).toArray();
    for (int i = own.size() - 1; i >= 0; i--) {
      int values = own.get(i).most + 1;
      int[] before = IntStream.generate(() -> NEVER).limit(arcs.get(i).length / values).toArray();
      for (int value = 0; value < values; value++) {
        long price = number(prices + "/" + i + "/" + value);
        own.get(i).paid[value] += price;
        for (int state = 1; state < before.length; state++) {
          long cost = price + after[arcs.get(i)[state * values + value]];
          before[state] = toIntExact(min(before[state], cost));
        }
      }
      own.get(i).layers.add(new Layer(part, arcs.get(i), before, after));
      after = before;
    }
    return after[1];
  }

  /**
   * Step 4. A key has the states of the whole pyramid, the ends and the flow cuts, from which the
   * other laws follow. Beginnings with one key have the same ways on, so the shortest will do. By
   * step 2, a limit that is the sum of the caps leaves out no tally that matters.
   */
  private void search(int limit) {
    List<String> parts = list("/parts", path -> path);
    int keyed = 0;
    long sum = 0;
    for (int part = 0; part < parts.size(); part++) {
      String kind = get(parts.get(part) + "/kind", (part == 0 ? "ends|" : "") + "flow|cut|band");
      Set<Place> cubes = marks(parts.get(part) + "/cubes", "#").keySet();
      Law law =
          switch (kind) {
            case "ends" -> ends(list(parts.get(part) + "/discs", this::place), limit);
            case "band" -> region(cubes, "arrivals");
            default -> cut(cubes, kind.equals("flow"));
          };
      keyed = kind.matches("ends|flow") ? part + 1 : keyed;
      sum += solve(part, law, parts.get(part) + "/prices");
    }
    Law one = region(colours.keySet(), "arrivals");
    Law two = rideable.isEmpty() ? one : region(colours.keySet(), "end");
    int size = one.first.length();
    char[] firsts = "\1".repeat(parts.size()).toCharArray(); // Each part begins in state 1.
    Map<String, Beginning> open = Map.of(one.first + two.first, new Beginning(0, firsts, sum));
    for (Count count : counts) {
      Map<String, Beginning> longer = new HashMap<>();
      for (int value = 0; value <= count.most; value++) {
        require(count.paid[value] <= UNIT * count.hops(value), "a value's prices exceed its hops");
        for (Map.Entry<String, Beginning> old : open.entrySet()) {
          Beginning next = old.getValue().with(count, value);
          if (UNIT * next.hops + next.toPay <= UNIT * limit) {
            String key = one.step.after(old.getKey().substring(0, size), count, value);
            key += two.step.after(old.getKey().substring(size, 2 * size), count, value);
            if (key.length() == 2 * size) { // Neither is BROKEN.
              key += new String(next.states, 0, keyed);
              longer.merge(key, next, (a, b) -> a.hops <= b.hops ? a : b);
            }
          }
        }
        require(longer.size() <= 1 << 19, "the prices leave too much to search");
      }
      open = longer;
    }
    require(open.isEmpty(), "the document does not rule out a route of " + limit + " hops or less");
  }

  /** Reads one JSON value into {@link #json}. */
  private void parse(String path, String token, Matcher tokens) {
    require(!token.matches("[]}]?") && path.length() < 60, path + " is empty or too deep");
    require(json.put(path, token.replace("\"", "")) == null, path + " is given twice");
    String close = token.equals("{") ? "}" : token.equals("[") ? "]" : "";
    String item = close.isEmpty() ? close : next(tokens);
    for (int i = 0; !item.equals(close); i++, item = next(tokens)) {
      String name = close.equals("]") ? String.valueOf(i) : item.replace("\"", "");
      parse(path + "/" + name, close.equals("]") ? item : next(tokens), tokens);
    }
  }

  private static String next(Matcher tokens) {
    require(tokens.lookingAt(), "this is not plain JSON at character " + tokens.regionStart());
    String token = tokens.group(1);
    tokens.region(tokens.end(), tokens.regionEnd());
    return token;
  }

  private boolean has(String path) {
    return !json.getOrDefault(path, "null").equals("null");
  }

  private String get(String path, String form) {
    require(json.containsKey(path) && json.get(path).matches(form), path + " must match " + form);
    return json.get(path);
  }

  private int number(String path) {
    return Integer.parseInt(get(path, "-?[0-9]{1,9}"));
  }

  private <T> List<T> list(String path, Function<String, T> read) {
    require("[".equals(json.get(path)) && !has(path + "/999"), path + " must list under 1,000");
    Stream<String> paths = Stream.iterate(0, i -> i + 1).map(i -> path + "/" + i);
    return paths.takeWhile(json::containsKey).map(read).toList();
  }

  /** A place as a request gives it: by row and col, or for a disc, by at or by side and row. */
  private Place place(String path) {
    if (has(path + "/side")) {
      int row = number(path + "/row");
      return new Place(row - 1, get(path + "/side", "LEFT|RIGHT").equals("LEFT") ? -1 : row);
    }
    String at = has(path + "/at") ? path + "/at" : path;
    return new Place(number(at + "/row"), number(at + "/col"));
  }

  private Map<Place, Character> marks(String path, String allowed) {
    Map<Place, Character> marks = new HashMap<>();
    for (int row = 0; json.containsKey(path + "/" + row); row++) {
      require(row < 24, path + " has more than 24 rows");
      String line = get(path + "/" + row, "[." + allowed + "]{" + (row + 1) + "}");
      for (int col = 0; col <= row; col++) {
        marks.put(new Place(row, col), line.charAt(col));
      }
    }
    marks.values().removeIf(mark -> mark == '.');
    return marks;
  }

  private static String with(String state, int at, int value) {
    return state.substring(0, at) + (char) value + state.substring(at + 1);
  }

  private static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
