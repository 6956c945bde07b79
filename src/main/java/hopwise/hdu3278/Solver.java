package hopwise.hdu3278;

import hopwise.hdu3278.table.DistanceTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Answers questions about a position by looking up its colours' masks in the table. */
public final class Solver {
  private final DistanceTable table;

  public Solver(DistanceTable table) {
    this.table = table;
  }

  /** A move, and the fewest moves left after it. */
  public record Hint(Move move, int distance) {}

  public DistanceTable table() {
    return table;
  }

  /** The fewest moves that solve the position. */
  public int distance(Position position) {
    return distance(position.board(), nearest(position));
  }

  public Solution solve(Position position) {
    Board board = position.board();
    Map<Colour, Integer> distances = new EnumMap<>(Colour.class);
    for (Colour each : Colour.ALL) {
      if (distance(board, each) != DistanceTable.UNREACHABLE) {
        distances.put(each, distance(board, each));
      }
    }
    Colour colour = nearest(position);
    return new Solution(board, colour, walkDownhill(board.mask(colour)), distances);
  }

  /** Every move, best first. */
  public List<Hint> hints(Position position) {
    return Move.ALL.stream()
        .map(move -> new Hint(move, distance(position.after(move))))
        .sorted(Comparator.comparingInt(Hint::distance))
        .toList();
  }

  /** The moves that begin a shortest solution. A solved position has none. */
  public List<Move> bestMoves(Position position) {
    int distance = distance(position);
    return Move.ALL.stream().filter(move -> distance(position.after(move)) < distance).toList();
  }

  private int distance(Board board, Colour colour) {
    return table.distance(board.mask(colour));
  }

  private Colour nearest(Position position) {
    Colour nearest = position.colours().get(0);
    for (Colour colour : position.colours()) {
      if (distance(position.board(), colour) < distance(position.board(), nearest)) {
        nearest = colour;
      }
    }
    return nearest;
  }

  private List<Move> walkDownhill(int start) {
    List<Move> moves = new ArrayList<>();
    int mask = start;
    for (int left = table.distance(start); left > 0; left--) {
      Move move = moveTo(left - 1, mask);
      moves.add(move);
      mask = move.apply(mask);
    }
    return moves;
  }

  private Move moveTo(int distance, int mask) {
    for (Move move : Move.ALL) {
      if (table.distance(move.apply(mask)) == distance) {
        return move;
      }
    }
    throw new IllegalStateException("The table has no way down from mask " + mask);
  }
}
