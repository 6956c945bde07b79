package hopwise.qbert;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * The slow twin of every engine: breadth-first search over the real colours, for up to 21 cubes and
 * 14 discs. A state has two bits a cube, then a bit a disc, then the cube that Q*bert is on. States
 * are kept apart by where the game's rules have put the enemies.
 */
public final class PlainSearch {
  private static final List<Hop> HOPS = Hop.ALL;
  private static final int DISCS = 42;
  private static final int AT = 56;

  private PlainSearch() {}

  /** The fewest hops, or empty if there is no route. */
  public static OptionalInt shortest(Puzzle puzzle) {
    List<Cube> cubes = puzzle.colours().cubes();
    long start = (long) cubes.indexOf(puzzle.start()) << AT;
    long goal = puzzle.end() == null ? 0 : (long) cubes.indexOf(puzzle.end()) << AT;
    long matters = puzzle.end() == null ? 0 : -1L << AT;
    for (int i = 0; i < cubes.size(); i++) {
      start |= (long) puzzle.colours().colour(cubes.get(i)) << (2 * i);
      if (puzzle.target().mark(cubes.get(i)) != Pyramid.ANY) {
        goal |= (long) puzzle.target().colour(cubes.get(i)) << (2 * i);
        matters |= 3L << (2 * i);
      }
    }
    int[][] to = new int[cubes.size()][HOPS.size()];
    long[][] disc = new long[cubes.size()][HOPS.size()];
    for (int i = 0; i < cubes.size(); i++) {
      for (int hop = 0; hop < puzzle.moves().size(); hop++) {
        Cube ahead = HOPS.get(hop).from(cubes.get(i));
        int d = puzzle.discs().indexOf(new Disc(ahead));
        to[i][hop] = cubes.indexOf(d < 0 ? ahead : puzzle.discsLandOn());
        disc[i][hop] = d < 0 ? 0 : 1L << (DISCS + d);
      }
    }
    Map<Enemies, LongHashSet> seen = new HashMap<>();
    Map<Enemies, LongArrayList> level = Map.of(Enemies.of(puzzle), LongArrayList.from(start));
    for (int hops = 0; !level.isEmpty(); hops++) {
      Map<Enemies, LongArrayList> next = new HashMap<>();
      for (Enemies enemies : level.keySet()) {
        for (long state : level.get(enemies).toArray()) {
          if ((state & matters) == goal) {
            return OptionalInt.of(hops);
          }
          int at = (int) (state >>> AT);
          for (int hop = 0; hop < puzzle.moves().size(); hop++) {
            int cube = to[at][hop];
            if (cube >= 0 && (state & disc[at][hop]) == 0) {
              int colour = (int) (state >>> (2 * cube)) & 3;
              int turned = HOPS.get(hop) == Hop.WAIT ? colour : puzzle.rule().next(colour);
              long recolour = (long) (colour ^ turned) << (2 * cube);
              long moved = state ^ recolour ^ disc[at][hop] ^ (long) (at ^ cube) << AT;
              boolean finishes = (moved & matters) == goal;
              Enemies.Turn turn =
                  enemies.after(
                      cubes.get(at), cubes.get(cube), disc[at][hop] != 0, finishes, Dice.NONE);
              if (turn.fate() == Enemies.Fate.SAFE
                  && seen.computeIfAbsent(turn.enemies(), it -> new LongHashSet()).add(moved)) {
                next.computeIfAbsent(turn.enemies(), it -> new LongArrayList()).add(moved);
              }
            }
          }
        }
      }
      level = next;
    }
    return OptionalInt.empty();
  }
}
