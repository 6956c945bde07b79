package hopwise.qbert;

import java.util.SplittableRandom;

/** Makes the choices of wandering enemies. */
public interface Dice {
  /** For a puzzle in which nothing wanders. */
  Dice NONE =
      sides -> {
        throw new IllegalStateException("an enemy wanders where nothing may be left to chance");
      };

  /** Dice that roll the same numbers for the same seed, and unrelated ones for the next seed. */
  static Dice seeded(long seed) {
    return new SplittableRandom(seed)::nextInt;
  }

  /** A number from 0 to {@code sides - 1}, each as likely. */
  int roll(int sides);
}
