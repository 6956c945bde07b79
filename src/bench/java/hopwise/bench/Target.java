package hopwise.bench;

import static hopwise.bench.Figures.time;

/** What a row should reach, in words, and whether it did. */
record Target(String words, boolean met) {
  static final Target NONE = new Target("none", true);

  /** The target that {@code what}, such as "median", takes at most {@code mostMillis}. */
  static Target within(String what, double millis, double mostMillis) {
    return new Target(what + " within " + time(mostMillis), millis <= mostMillis);
  }

  Target and(Target other) {
    return new Target(words + "; " + other.words, met && other.met);
  }

  String verdict() {
    if (equals(NONE)) {
      return "";
    }
    return met ? "yes" : "**no**";
  }
}
