package hopwise.hdu3278;

import java.util.ArrayList;
import java.util.List;

/**
 * Grades a player's moves, up to the one that first solves the position. A move is graded only when
 * it is asked for, so that a long game's grades are never all in memory.
 */
public final class Review {
  private final Solver solver;
  private final List<Move> moves;

  /** The position before each graded move, and the one after the last. */
  private final List<Position> positions = new ArrayList<>();

  /**
   * What one move did.
   *
   * @param remaining the fewest moves left after it
   * @param lost how much longer it made the shortest game: 0, 1 or 2 moves
   * @param best the moves that would have lost nothing
   */
  public record Grade(Move move, int remaining, int lost, List<Move> best) {}

  public Review(Solver solver, Position start, List<Move> moves) {
    this.solver = solver;
    this.moves = moves;
    positions.add(start);
    while (!solved() && graded() < moves.size()) {
      positions.add(positions.get(graded()).after(moves.get(graded())));
    }
  }

  public int optimalLength() {
    return solver.distance(positions.get(0));
  }

  /** How many moves were made, those after the position was solved included. */
  public int length() {
    return moves.size();
  }

  /** How many moves have a grade. */
  public int graded() {
    return positions.size() - 1;
  }

  /** Whether the graded moves solve the position. */
  public boolean solved() {
    return positions.get(graded()).solved();
  }

  public Grade grade(int index) {
    Position before = positions.get(index);
    int distance = solver.distance(before);
    int remaining = solver.distance(positions.get(index + 1));
    return new Grade(
        moves.get(index), remaining, 1 + remaining - distance, solver.bestMoves(before));
  }
}
