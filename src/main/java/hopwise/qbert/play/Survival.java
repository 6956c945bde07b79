package hopwise.qbert.play;

import hopwise.qbert.Cube;
import hopwise.qbert.Dice;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemies;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** How long Q*bert can stay alive, whatever that does to the colours. The search is depth first. */
final class Survival {
  /** Far more than a few enemies need. After that, the answer is the longest life found so far. */
  private static final int MOST_STATES = 20_000;

  private record State(Cube at, Set<Disc> ridden, Enemies enemies, int most) {}

  private final Puzzle puzzle;
  private final Map<State, Integer> lives = new HashMap<>();

  private Survival(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /** The most hops that can be made, up to {@code most}. */
  static int hops(Puzzle puzzle, int most) {
    State start = new State(puzzle.start(), Set.of(), Enemies.of(puzzle), most);
    return new Survival(puzzle).life(start);
  }

  private int life(State state) {
    Integer known = lives.get(state);
    if (known != null) {
      return known;
    }
    int longest = 0;
    for (Hop hop : puzzle.moves()) {
      if (longest < state.most && lives.size() < MOST_STATES) {
        longest = Math.max(longest, lifeWith(hop, state));
      }
    }
    lives.put(state, longest);
    return longest;
  }

  private int lifeWith(Hop hop, State state) {
    Disc disc = new Disc(hop.from(state.at));
    boolean rides = puzzle.discs().contains(disc) && !state.ridden.contains(disc);
    Cube to = rides ? puzzle.discsLandOn() : disc.at();
    if (!puzzle.colours().has(to)) {
      return 0;
    }
    Enemies.Turn turn = state.enemies.after(state.at, to, rides, false, Dice.NONE);
    Set<Disc> ridden = state.ridden;
    if (rides) {
      ridden = new HashSet<>(ridden);
      ridden.add(disc);
    }
    boolean safe = turn.fate() == Enemies.Fate.SAFE;
    return safe ? 1 + life(new State(to, ridden, turn.enemies(), state.most - 1)) : 0;
  }
}
