package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.run.Allowance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The {@linkplain Node#ORIGIN origin} of every node of a {@link Beam}, from which counts are read
 * backwards. Most nodes soon have no descendants left, and now and then those are forgotten.
 */
final class Backpointers {
  private static final int STEPS_PER_SWEEP = 32;

  /** The nodes after one cube's variables, which have so many {@code choices} of values. */
  @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
  private record Step(int first, int limit, int choices, int[] origins) {}

  private final Counts counts;
  private final Allowance allowance;
  private final List<Step> steps = new ArrayList<>();

  Backpointers(Counts counts, Allowance allowance) {
    this.counts = counts;
    this.allowance = allowance;
  }

  /** Numbers these nodes, shard after shard, and returns how many there are. */
  int add(Shard[] shards, int first, int limit) {
    int count = Arrays.stream(shards).mapToInt(Shard::count).sum();
    allowance.spend((long) count * Integer.BYTES);
    int[] origins = new int[count];
    int number = 0;
    for (Shard shard : shards) {
      for (int node = 0; node < shard.count(); node++) {
        if (shard.word(node, Node.ORIGIN) > Integer.MAX_VALUE) {
          throw new TooWide();
        }
        origins[number++] = (int) shard.word(node, Node.ORIGIN);
      }
    }
    int choices = 1;
    for (int variable = first; variable < limit; variable++) {
      choices *= counts.get(variable).values();
    }
    steps.add(new Step(first, limit, choices, origins));
    if (steps.size() % STEPS_PER_SWEEP == 0) {
      forgetTheChildless();
    }
    return count;
  }

  /** The values of all variables on the way to a node of the last step. */
  int[] values(int node) {
    int[] values = new int[counts.size()];
    int digits = node;
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      digits = step.origins[digits];
      for (int variable = step.limit - 1; variable >= step.first; variable--) {
        values[variable] = digits % counts.get(variable).values();
        digits /= counts.get(variable).values();
      }
    }
    return values;
  }

  private void forgetTheChildless() {
    for (int i = steps.size() - 1; i > 0; i--) {
      Step step = steps.get(i);
      Step before = steps.get(i - 1);
      int[] numbers = new int[before.origins.length];
      int kept = 0;
      for (int node = 0; node < step.origins.length; node++) {
        int parent = step.origins[node] / step.choices;
        numbers[parent] = numbers[parent] == 0 ? ++kept : numbers[parent];
        step.origins[node] += (numbers[parent] - 1 - parent) * step.choices;
      }
      int[] origins = new int[kept];
      for (int parent = 0; parent < numbers.length; parent++) {
        if (numbers[parent] > 0) {
          origins[numbers[parent] - 1] = before.origins[parent];
        }
      }
      steps.set(i - 1, new Step(before.first, before.limit, before.choices, origins));
      allowance.refund((long) (numbers.length - kept) * Integer.BYTES);
    }
  }
}
