package hopwise.qbert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How many turns pass before each of an enemy's moves: a list of numbers, whose last few repeat for
 * ever. An index into that list is a <em>beat</em>.
 *
 * <p>A valid pace is kept in its shortest form, so two that give the same turns are equal. An
 * invalid one is kept as it is, for {@link Puzzle} to refuse.
 */
public final class Pace {
  public static final int MOST_NUMBERS = 200;
  public static final int LONGEST_WAIT = 1000;

  /**
   * One less than a pace can hold. The pace of a later position needs one more number in front of
   * the cycle, for the turns that are left until the next move.
   */
  public static final int LONGEST_CYCLE = MOST_NUMBERS - 1;

  private final short[] numbers;
  private final int cycle;

  private Pace(short[] numbers, int cycle) {
    this.numbers = numbers;
    this.cycle = cycle;
  }

  /** The pace in which the last {@code cycle} of the numbers repeat. */
  public static Pace of(List<Integer> numbers, int cycle) {
    short[] shorts = new short[numbers.size()];
    for (int i = 0; i < shorts.length; i++) {
      shorts[i] = (short) Math.max(0, Math.min(numbers.get(i), LONGEST_WAIT + 1));
    }
    Pace given = new Pace(shorts, cycle);
    return given.fault() == null ? given.shortest() : given;
  }

  public List<Integer> numbers() {
    return IntStream.range(0, numbers.length).mapToObj(this::turns).toList();
  }

  /** How many numbers at the end repeat. */
  public int cycle() {
    return cycle;
  }

  public int size() {
    return numbers.length;
  }

  /** The number at a beat. */
  public int turns(int beat) {
    return numbers[beat];
  }

  /** The beat that follows this one. */
  int after(int beat) {
    return beat + 1 < numbers.length ? beat + 1 : numbers.length - cycle;
  }

  /** The pace of an enemy that moves in {@code delay} turns, and then goes on from {@code beat}. */
  Pace from(int delay, int beat) {
    List<Integer> ahead = new ArrayList<>(List.of(delay));
    int count = Math.max(numbers.length - beat, cycle);
    for (int next = beat; ahead.size() <= count; next = after(next)) {
      ahead.add(turns(next));
    }
    return of(ahead, cycle);
  }

  /** What is wrong with it, as the end of a sentence about its enemy, or null if nothing is. */
  @Nullable String fault() {
    if (numbers.length == 0 || numbers.length > MOST_NUMBERS) {
      return "has %d numbers in its pace; the limit is 1 to %d"
          .formatted(numbers.length, MOST_NUMBERS);
    }
    for (short turns : numbers) {
      if (turns < 1 || turns > LONGEST_WAIT) {
        return "has a number in its pace that is not from 1 to " + LONGEST_WAIT;
      }
    }
    if (cycle < 1 || cycle > Math.min(numbers.length, LONGEST_CYCLE)) {
      return "has a paceCycle of %d; the limit is 1 to %d, and no more than the %d of its pace"
          .formatted(cycle, LONGEST_CYCLE, numbers.length);
    }
    return null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pace that
        && cycle == that.cycle
        && Arrays.equals(numbers, that.numbers);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(numbers) + cycle;
  }

  @Override
  public String toString() {
    return Arrays.toString(numbers) + ", the last " + cycle + " repeating";
  }

  /** Finds the shortest cycle, and then drops each number at the end that the cycle implies. */
  private Pace shortest() {
    int period = 1;
    while (cycle % period != 0 || !repeatsEvery(period)) {
      period++;
    }
    int size = numbers.length;
    while (size > period && numbers[size - 1] == numbers[size - 1 - period]) {
      size--;
    }
    return new Pace(Arrays.copyOf(numbers, size), period);
  }

  private boolean repeatsEvery(int period) {
    int first = numbers.length - cycle;
    return Arrays.equals(
        numbers, first, numbers.length - period, numbers, first + period, numbers.length);
  }
}
