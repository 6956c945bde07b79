package hopwise.qbert;

/** Makes the choices of wandering enemies. */
public interface Dice {
  /** For a puzzle in which nothing wanders. */
  Dice NONE =
      sides -> {
        throw new IllegalStateException("an enemy wanders where nothing may be left to chance");
      };

  /** A number from 0 to {@code sides - 1}, each as likely. */
  int roll(int sides);
}
