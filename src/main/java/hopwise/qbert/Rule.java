package hopwise.qbert;

/** What a landing does to a cube's colour. The engines derive all they need from {@link #next}. */
public enum Rule {
  ONCE("11"),
  TWICE("122"),
  TOGGLE("10"),
  TWICE_TOGGLE("121"),
  CYCLE("120");

  public static final int LAST_LEVEL = 9;

  /** The digit at index c is the colour that a landing turns colour c into. */
  private final String turnsInto;

  Rule(String turnsInto) {
    this.turnsInto = turnsInto;
  }

  /** The rule of an arcade level, from 1 to {@link #LAST_LEVEL}. */
  public static Rule ofLevel(int level) {
    return switch (level) {
      case 1 -> ONCE;
      case 2 -> TWICE;
      case 3 -> TOGGLE;
      case 4 -> TWICE_TOGGLE;
      default -> CYCLE;
    };
  }

  /** The colour after one landing on a cube of this colour. */
  public int next(int colour) {
    return turnsInto.charAt(colour) - '0';
  }

  /** The rule's colours are 0 up to this one, which is the usual target. */
  public int highestColour() {
    return turnsInto.length() - 1;
  }
}
