package hopwise.qbert.search.astar;

import hopwise.qbert.search.astar.pattern.PatternGuides;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;

/** A heuristic: the moves that a position still needs at least, or {@link Graph#NEVER}. */
interface Guide {
  int estimate(long[] bits, int situation);

  /** The same, for a caller that is content with any estimate above {@code enough}. */
  default int estimate(long[] bits, int situation, int enough) {
    return estimate(bits, situation);
  }

  /**
   * A number that rises whenever the guide has learnt more, so that its estimates may be higher.
   */
  default int generation() {
    return 0;
  }

  /** The guide of {@code DIJKSTRA}, {@code ASTAR_COUNT} or {@code ASTAR_NEAREST}. */
  static Guide withoutTables(Algorithm algorithm, Space space, Allowance allowance) {
    Packing packing = space.packing();
    Nearest nearest = new Nearest(space.graph(), allowance);
    return switch (algorithm) {
      case DIJKSTRA -> (bits, situation) -> 0;
      // A hop is one landing.
      case ASTAR_COUNT -> (bits, situation) -> packing.needed(bits);
      case ASTAR_NEAREST ->
          (bits, situation) ->
              packing.needed(bits) + nearest.idleHops(bits, space.situations().place(situation));
      default -> throw new IllegalArgumentException(algorithm + " is not such a guide");
    };
  }

  /** The guide of {@code ASTAR}: the higher of what the two engines have worked out so far. */
  static Guide withTables(Outlook outlook, PatternGuides patterns) {
    return new Guide() {
      @Override
      public int estimate(long[] bits, int situation) {
        return estimate(bits, situation, Graph.NEVER);
      }

      @Override
      public int estimate(long[] bits, int situation, int enough) {
        int landings = patterns.estimate(bits, situation, enough);
        return landings > enough ? landings : Math.max(landings, outlook.turns(bits, situation));
      }

      @Override
      public int generation() {
        return outlook.generation() + patterns.generation();
      }
    };
  }
}
