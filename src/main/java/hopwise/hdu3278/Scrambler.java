package hopwise.hdu3278;

import hopwise.hdu3278.table.DistanceTable;
import hopwise.input.InvalidInputException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Draws boards with eight cells of each colour. The same seed gives the same boards.
 *
 * <p>Drawing until a board has the wanted distance would take some 250,000 tries at distance 0. So
 * one colour starts in the centre and takes a walk: random moves that each raise its distance by
 * one, until it has the wanted distance. The other two colours are then dealt at random onto the
 * remaining cells. The board is kept unless one of them is nearer to the centre, which happens
 * often only at the greatest distances.
 */
public final class Scrambler {
  /** No board with eight cells of each colour needs more moves. */
  public static final int HARDEST = 9;

  public static final int MOST_BOARDS = 1000;

  /**
   * After this many random moves a walk is given up, since most likely no move leads further away.
   */
  private static final int TRIES_A_WALK = 100;

  /**
   * How often the other two colours are dealt before a new walk is made. Dealing costs far less
   * than walking. A seed's first board is dealt only once for each walk, since any other number
   * would change the boards that released seeds give.
   */
  private static final int DEALS_A_WALK = 100;

  private final DistanceTable table;

  public Scrambler(DistanceTable table) {
    this.table = table;
  }

  /**
   * Returns {@code count} different boards. Asking for more of them leaves the first ones as they
   * were.
   *
   * @param distance the fewest moves that solve each; if null, all boards are equally likely
   */
  public List<Board> draw(long seed, @Nullable Integer distance, int count) {
    if (distance != null && (distance < 0 || distance > HARDEST)) {
      throw new InvalidInputException(
          "distance is %d; boards with eight cells of each colour need 0 to %d moves"
              .formatted(distance, HARDEST));
    }
    if (count < 1 || count > MOST_BOARDS) {
      throw new InvalidInputException(
          "count is %d; it must be 1 to %d".formatted(count, MOST_BOARDS));
    }
    SplittableRandom random = new SplittableRandom(seed);
    Set<Board> boards = new LinkedHashSet<>();
    while (boards.size() < count) {
      int deals = boards.isEmpty() ? 1 : DEALS_A_WALK;
      boards.add(distance == null ? any(random) : at(distance, deals, random));
    }
    return List.copyOf(boards);
  }

  private static Board any(SplittableRandom random) {
    int white = eightOf(Board.EVERY_CELL, random);
    return new Board(white, eightOf(Board.EVERY_CELL ^ white, random));
  }

  private Board at(int distance, int deals, SplittableRandom random) {
    while (true) {
      int first = walkUphill(distance, random);
      for (int deal = 0; deal < deals; deal++) {
        int second = eightOf(Board.EVERY_CELL ^ first, random);
        int third = Board.EVERY_CELL ^ first ^ second;
        if (table.distance(first) != distance) {
          break;
        }
        if (table.distance(second) >= distance && table.distance(third) >= distance) {
          int[] masks = {first, second, third};
          int white = random.nextInt(masks.length);
          return new Board(masks[white], masks[(white + 1) % masks.length]);
        }
      }
    }
  }

  private int walkUphill(int distance, SplittableRandom random) {
    int mask = Board.CENTRE;
    int height = 0;
    for (int tries = 0; height < distance && tries < TRIES_A_WALK; tries++) {
      int next = Move.ALL.get(random.nextInt(Move.ALL.size())).apply(mask);
      if (table.distance(next) > height) {
        mask = next;
        height++;
      }
    }
    return mask;
  }

  private static int eightOf(int cells, SplittableRandom random) {
    int chosen = 0;
    while (Integer.bitCount(chosen) < Board.CENTRE_CELLS) {
      chosen |= cells & 1 << random.nextInt(Board.CELLS);
    }
    return chosen;
  }
}
