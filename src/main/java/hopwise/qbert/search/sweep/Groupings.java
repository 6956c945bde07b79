package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;
import java.util.List;

/**
 * A cache in front of {@link Connectivity}. It numbers the groupings of each stage as the search
 * meets them, and works out each one's successors only once. So the search carries a small {@code
 * int} for a grouping, and its inner loop makes one array lookup.
 */
final class Groupings {
  /** In place of a grouping's number: no route has these choices. */
  static final int BROKEN = -1;

  /** What a new array holds, for an answer that has not been worked out. */
  private static final int NOT_KNOWN = 0;

  /**
   * Answers are stored with this added, so that none is {@link #NOT_KNOWN}, not even {@link
   * #BROKEN}.
   */
  private static final int OFFSET = 2;

  /**
   * No choice has a first ride without a ride, so that entry is free to hold the {@link #loosest}.
   */
  private static final int LOOSEST = Contacts.FIRST_RIDE;

  /**
   * The groupings that have been met before one stage.
   *
   * @param groupings by number
   * @param numbers by grouping
   * @param answers the number of the next grouping, at {@code number * Contacts.SETS + contacts}
   */
  private record Layer(LongArrayList groupings, LongIntHashMap numbers, IntArrayList answers) {
    int number(long grouping) {
      int slot = numbers.indexOf(grouping);
      if (numbers.indexExists(slot)) {
        return numbers.indexGet(slot);
      }
      groupings.add(grouping);
      answers.resize(groupings.size() * Contacts.SETS);
      numbers.indexInsert(slot, grouping, groupings.size() - 1);
      return groupings.size() - 1;
    }
  }

  private final Connectivity connectivity;

  /** One layer before each stage, and one after the last. */
  private final Layer[] layers;

  Groupings(List<Stage> stages, Allowance allowance) {
    connectivity = new Connectivity(stages);
    layers = new Layer[stages.size() + 1];
    Arrays.setAll(
        layers, i -> new Layer(allowance.longList(), allowance.longIntMap(), allowance.intList()));
  }

  /** {@link Connectivity#initial}, as numbers. */
  int[] initial() {
    return Arrays.stream(connectivity.initial()).mapToInt(layers[0]::number).toArray();
  }

  /** {@link Connectivity#loosest}, from number to number. */
  int loosest(int i, int grouping) {
    Layer layer = layers[i];
    int at = grouping * Contacts.SETS + LOOSEST;
    if (layer.answers.buffer[at] == NOT_KNOWN) {
      int loosest = layer.number(connectivity.loosest(i, layer.groupings.get(grouping)));
      layer.answers.set(at, OFFSET + loosest);
    }
    return layer.answers.buffer[at] - OFFSET;
  }

  /** {@link Connectivity#after}, from number to number, or {@link #BROKEN}. */
  int after(int i, int grouping, int contacts) {
    int[] answers = layers[i].answers.buffer;
    int at = grouping * Contacts.SETS + contacts;
    if (answers[at] == NOT_KNOWN) {
      long next = connectivity.after(i, layers[i].groupings.get(grouping), contacts);
      answers[at] = OFFSET + (next == Connectivity.BROKEN ? BROKEN : layers[i + 1].number(next));
    }
    return answers[at] - OFFSET;
  }
}
