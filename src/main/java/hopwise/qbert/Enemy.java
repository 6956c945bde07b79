package hopwise.qbert;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enemy that moves, as it stands before the next hop. {@link Enemies} has the rules.
 *
 * @param path its places, the present one first; at one without a cube it is off the board
 * @param then what its move does from the last place
 * @param pace how many hops pass before each of its moves; the last number repeats
 * @param steps how it chases, or null for along a shortest way
 */
public record Enemy(List<Cube> path, Then then, List<Integer> pace, @Nullable Steps steps) {
  /** The most enemies in a position. */
  public static final int MOST = 8;

  /** The most places in a path, and numbers in a pace. */
  public static final int MOST_MOVES = 200;

  public static final int LONGEST_WAIT = 1000;

  /** Stands for an enemy that has left for good, so that the others keep their numbers. */
  public static final Enemy GONE = new Enemy(List.of(new Cube(-1, 0)), Then.LEAVE, List.of(1));

  /** What an enemy does at the end of its path. */
  public enum Then {
    LEAVE,
    REPEAT,
    CHASE
  }

  /**
   * Drops what makes no difference, so that enemies that act alike are equal. A list that is too
   * long stays so, for {@link Puzzle} to refuse.
   */
  public Enemy {
    path = List.copyOf(then == Then.REPEAT && path.size() <= MOST_MOVES ? oneRound(path) : path);
    int beats = pace.size();
    while (beats > 1 && beats <= MOST_MOVES && pace.get(beats - 1).equals(pace.get(beats - 2))) {
      beats--;
    }
    pace = List.copyOf(pace.subList(0, beats));
    steps = then == Then.CHASE ? steps : null;
  }

  public Enemy(List<Cube> path, Then then, List<Integer> pace) {
    this(path, then, pace, null);
  }

  /** The index in the pace that follows this one. */
  int beatAfter(int beat) {
    return Math.min(beat + 1, pace.size() - 1);
  }

  /** After how many hops it has gone, or {@link Integer#MAX_VALUE} if it may stay for ever. */
  int stay() {
    int hops = 0;
    for (int move = 0; move < path.size(); move++) {
      hops += pace.get(Math.min(move, pace.size() - 1));
    }
    return then == Then.LEAVE ? hops : Integer.MAX_VALUE;
  }

  /** The shortest beginning of a path that gives all of it when it is repeated. */
  private static List<Cube> oneRound(List<Cube> path) {
    int size = path.size();
    for (int round = 1; round < size; round++) {
      if (size % round == 0 && path.subList(round, size).equals(path.subList(0, size - round))) {
        return path.subList(0, round);
      }
    }
    return path;
  }
}
