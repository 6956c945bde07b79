package hopwise.qbert;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enemy that moves, as it stands before the next turn. {@link Enemies} has the rules.
 *
 * @param path its places, the present one first; at one without a cube it is off the board
 * @param then what its move does from the last place, or once it can wander no further
 * @param pace how many turns pass before each of its moves
 * @param steps how it chases, or null for along a shortest way
 * @param wander the moves among which it chooses at random from the last place on; often none
 */
public record Enemy(
    List<Cube> path, Then then, Pace pace, @Nullable ChaseTable steps, List<Drift> wander) {
  /** The most enemies in a position, apart from those that have {@linkplain #GONE gone}. */
  public static final int MOST = 8;

  /**
   * The most enemies when those that have gone are counted too. An answer lists them all for each
   * of its hops.
   */
  public static final int MOST_LISTED = 64;

  public static final int LONGEST_PATH = 200;
  public static final int MOST_DRIFTS = 8;

  /** Stands for an enemy that has left for good, so that the others keep their numbers. */
  public static final Enemy GONE = new Enemy(List.of(new Cube(-1, 0)), Then.LEAVE, List.of(1));

  /** What an enemy does at the end of its path. */
  public enum Then {
    LEAVE,
    REPEAT,
    CHASE
  }

  /**
   * Drops what makes no difference, so that enemies that act alike are equal. A path that is too
   * long is not shortened, but left for {@link Puzzle} to refuse.
   */
  public Enemy {
    path = new CubeList(then == Then.REPEAT && path.size() <= LONGEST_PATH ? oneRound(path) : path);
    steps = then == Then.CHASE ? steps : null;
    wander = List.copyOf(wander);
  }

  /** An enemy that leaves nothing to chance, and repeats the last number of its pace. */
  public Enemy(List<Cube> path, Then then, List<Integer> pace) {
    this(path, then, Pace.of(pace, 1), null, List.of());
  }

  /** Whether it may ever choose a move at random. */
  public boolean wanders() {
    return !wander.isEmpty();
  }

  /** Whether any of its random moves leads from this place to a cube. */
  public boolean canWanderFrom(Cube place, Pyramid pyramid) {
    for (Drift drift : wander) {
      if (pyramid.has(drift.from(place))) {
        return true;
      }
    }
    return false;
  }

  /** After how many turns it has gone, or {@link Integer#MAX_VALUE} if it may stay for ever. */
  int stay() {
    int turns = 0;
    for (int move = 0, beat = 0; move < path.size(); move++, beat = pace.after(beat)) {
      turns += pace.turns(beat);
    }
    return then == Then.LEAVE && !wanders() ? turns : Integer.MAX_VALUE;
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
