package hopwise.qbert.search.astar;

import hopwise.qbert.search.astar.pattern.PatternGuides;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.model.Graph;

/** The guide of {@code ASTAR}: the higher of what these two engines have worked out so far. */
record TableGuide(Outlook outlook, PatternGuides patterns, Rim rim) implements Guide {
  @Override
  public int estimate(long[] bits, int situation) {
    return estimate(bits, situation, Graph.NEVER);
  }

  @Override
  public int estimate(long[] bits, int situation, int enough) {
    int landings = patterns.estimate(bits, situation, enough);
    return landings > enough ? landings : Math.max(landings, outlook.turns(bits, situation));
  }

  /**
   * A beam needs no bound, so this adds up all that is known. The sum tells far more positions
   * apart than the highest of its parts does.
   */
  @Override
  public int remoteness(long[] bits, int situation, int estimate) {
    return estimate
        + patterns.landings(bits, situation)
        + outlook.turns(bits, situation)
        + rim.extraHops(bits);
  }

  @Override
  public int generation() {
    return outlook.generation() + patterns.generation();
  }
}
