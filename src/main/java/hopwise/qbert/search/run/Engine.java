package hopwise.qbert.search.run;

import org.jspecify.annotations.Nullable;

/**
 * One way of attacking a puzzle, which works a little at a time and tells a {@link Search} the
 * routes and bounds that it finds.
 *
 * <p>Work is counted and never timed, so a proved answer is the same on every machine. The unit is
 * one expansion of A*, which takes about a microsecond. Each engine converts its own steps to that.
 */
public interface Engine extends AutoCloseable {
  /**
   * Goes on for about {@code work} units, or less if the search is settled or nothing is left to
   * do.
   *
   * @throws LimitReached if the budget ends, or if this engine has run out of memory
   */
  void advance(long work);

  /**
   * Null while more work could help this engine, and otherwise why it cannot. The answer is {@link
   * Limit#MEMORY} only if a larger heap would help, and otherwise {@link Limit#ENGINE}.
   */
  @Nullable Limit spent();

  /** Gives back its memory. This may be called more than once. */
  @Override
  default void close() {}
}
