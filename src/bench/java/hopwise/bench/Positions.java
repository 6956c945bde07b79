package hopwise.bench;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Seeded positions without enemies. Rows use seeds from 0, and warm-ups use negative ones. */
final class Positions {
  /** After this many plans on 7 rows, the JIT has compiled both the search and the web layer. */
  private static final int WARM_UP_PLANS = 5000;

  private static final List<Rule> RULES = List.of(Rule.values());

  private Positions() {}

  static <T> List<T> seeded(int count, IntFunction<T> fromSeed) {
    return IntStream.range(0, count).mapToObj(fromSeed).toList();
  }

  /** The uncoloured pyramid under each rule. */
  static List<Puzzle> fresh(int rows) {
    return RULES.stream().map(rule -> Puzzle.fresh(rule, rows)).toList();
  }

  /** The uncoloured pyramid, whose rule goes round with the seed. */
  static Puzzle fresh(int rows, int seed) {
    return Puzzle.fresh(RULES.get(Math.floorMod(seed, RULES.size())), rows);
  }

  /** A random position of 7 rows, with up to 7 discs. */
  static Puzzle small(int seed) {
    return RandomPuzzles.mixed(seed, 7, 7);
  }

  /** Random positions with up to 3 discs. */
  static List<Puzzle> large(int rows, int count) {
    return seeded(count, seed -> RandomPuzzles.mixed(seed, rows, 3));
  }

  static void warmUp(Client client) {
    warmUp(client, WARM_UP_PLANS);
  }

  static void warmUp(Client client, int plans) {
    for (int seed = -plans; seed < 0; seed++) {
      client.plan(small(seed));
    }
  }

  /** Large pyramids use other engines. */
  static void warmUpLarge(Client client) {
    for (int seed = -10; seed < 0; seed++) {
      client.plan(Client.request(RandomPuzzles.mixed(seed, 20, 3)), 1000);
    }
  }
}
