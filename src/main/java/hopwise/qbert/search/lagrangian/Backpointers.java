package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.run.Allowance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The {@linkplain Node#ORIGIN origin} of every node of a {@link CountBeam}, from which counts are
 * read backwards. Most nodes soon have no descendants left, and now and then those are forgotten.
 */
final class Backpointers {
  /**
   * A cleanup goes through all generations, so it is rare. Until the next, each new one holds four
   * bytes a node.
   */
  private static final int GENERATIONS_PER_CLEANUP = 32;

  /**
   * The nodes after one cube's variables, which are those from {@code first} up to {@code limit}.
   *
   * @param choices how many combinations of values those variables have
   * @param origins for each node, its parent's number times {@code choices}, plus its combination
   */
  @SuppressWarnings("ArrayRecordComponent") // Generations are never compared.
  private record Generation(int first, int limit, int choices, int[] origins) {}

  private final Counts counts;
  private final Allowance allowance;
  private final List<Generation> generations = new ArrayList<>();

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
    generations.add(new Generation(first, limit, choices, origins));
    if (generations.size() % GENERATIONS_PER_CLEANUP == 0) {
      forgetTheChildless();
    }
    return count;
  }

  /** The values of all variables on the way to a node of the last generation. */
  int[] values(int node) {
    int[] values = new int[counts.size()];
    int digits = node;
    for (int i = generations.size() - 1; i >= 0; i--) {
      Generation generation = generations.get(i);
      digits = generation.origins[digits];
      for (int variable = generation.limit - 1; variable >= generation.first; variable--) {
        values[variable] = digits % counts.get(variable).values();
        digits /= counts.get(variable).values();
      }
    }
    return values;
  }

  private void forgetTheChildless() {
    for (int i = generations.size() - 1; i > 0; i--) {
      Generation generation = generations.get(i);
      Generation before = generations.get(i - 1);
      int[] numbers = new int[before.origins.length];
      int kept = 0;
      for (int node = 0; node < generation.origins.length; node++) {
        int parent = generation.origins[node] / generation.choices;
        numbers[parent] = numbers[parent] == 0 ? ++kept : numbers[parent];
        generation.origins[node] += (numbers[parent] - 1 - parent) * generation.choices;
      }
      int[] origins = new int[kept];
      for (int parent = 0; parent < numbers.length; parent++) {
        if (numbers[parent] > 0) {
          origins[numbers[parent] - 1] = before.origins[parent];
        }
      }
      generations.set(i - 1, new Generation(before.first, before.limit, before.choices, origins));
      allowance.refund((long) (numbers.length - kept) * Integer.BYTES);
    }
  }
}
