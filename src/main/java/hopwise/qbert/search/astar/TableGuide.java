package hopwise.qbert.search.astar;

import hopwise.qbert.search.astar.pattern.PatternGuides;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.model.Graph;

/** The guide of {@code ASTAR}: the higher of what these two engines have worked out so far. */
record TableGuide(Outlook outlook, PatternGuides patterns) implements Guide {
  @Override
  public int estimate(long[] bits, int situation) {
    return estimate(bits, situation, Graph.NEVER);
  }

  @Override
  public int estimate(long[] bits, int situation, int enough) {
    int landings = patterns.estimate(bits, situation, enough);
    return landings > enough ? landings : Math.max(landings, outlook.turns(bits, situation));
  }

  static final boolean EST = Boolean.getBoolean("est");

  @Override
  public int generation() {
    return outlook.generation() + patterns.generation();
  }

  @Override
  public int remoteness(long[] bits, int situation, int estimate) {
    return EST ? estimate : patterns.remoteness(bits, situation);
  }
}
