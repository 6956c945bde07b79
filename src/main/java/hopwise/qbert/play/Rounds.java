package hopwise.qbert.play;

import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares one budget between many searches, so that a hard one cannot starve the rest.
 *
 * <p>Most searches need far less than an equal share, so each may take up to {@link #SHARES_EACH}
 * shares. Those that run out of time are tried again in the next round, with what the others have
 * left.
 */
final class Rounds {
  private static final int SHARES_EACH = 4;

  private Rounds() {}

  /**
   * Gives each task its turns, in order.
   *
   * @param task takes its number and a share of the budget, and tells whether it ran out of time
   * @return what ended the rounds, or null if no task could use another turn
   */
  static @Nullable Limit run(int tasks, Budget budget, BiPredicate<Integer, Budget> task) {
    List<Integer> waiting = IntStream.range(0, tasks).boxed().toList();
    try {
      while (!waiting.isEmpty()) {
        List<Integer> outOfTime = new ArrayList<>();
        int left = waiting.size();
        for (int number : waiting) {
          budget.check();
          Budget share = budget.share(left == 1 ? 1 : Math.max(2, left / SHARES_EACH));
          if (task.test(number, share)) {
            outOfTime.add(number);
          }
          left--;
        }
        waiting = outOfTime;
      }
      return null;
    } catch (LimitReached reached) {
      return reached.limit();
    }
  }
}
