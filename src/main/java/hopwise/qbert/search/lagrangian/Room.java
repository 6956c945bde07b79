package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;

/**
 * Runs work that may not fit, so that a {@link BandSearch} can go on with something smaller. It
 * remembers whether the heap was ever to blame.
 */
final class Room {
  private boolean lackedMemory;

  /** Returns false if the work outgrew the memory allowance, or was {@link TooWide}. */
  boolean attempt(Runnable work) {
    try {
      work.run();
      return true;
    } catch (TooWide tooWide) {
      return false;
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      lackedMemory = true;
      return false;
    }
  }

  /** The limit to report when nothing is left to try. */
  Limit limit() {
    return lackedMemory ? Limit.MEMORY : Limit.ENGINE;
  }
}
