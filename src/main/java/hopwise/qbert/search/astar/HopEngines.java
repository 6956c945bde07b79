package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.pattern.PatternGuides;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Search;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the engines that go one move at a time, and holds what they share: the situations and the
 * guide. Which of them run, and in what order, is for the planner to say.
 */
public final class HopEngines implements AutoCloseable {
  private final Space space;
  private final Search search;
  private final Crew crew;
  private final Allowance allowance;
  private final Outlook outlook;
  private final PatternGuides patterns;
  private final TableGuide guide;
  private final Beams beams;
  private @Nullable Finish whole;
  private @Nullable Finishes finishes;
  private @Nullable Dodges dodges;

  public HopEngines(Puzzle puzzle, Graph graph, Search search, Crew crew) {
    this.search = search;
    this.crew = crew;
    allowance = search.allowance();
    space = new Space(puzzle, graph, allowance);
    outlook = new Outlook(puzzle, space.situations(), search);
    patterns = new PatternGuides(space.situations(), outlook, search);
    guide = new TableGuide(outlook, patterns, new Rim(space));
    beams = new Beams(space, guide, search);
  }

  /** Looks for a first route with a few narrow beams. */
  public void firstBeams() {
    beams.untilFirstRoute();
  }

  /** Looks for a first route that dodges the enemies until they have gone. */
  public void firstDodge() {
    ownDodges().start();
  }

  /** Gives bounds and dead ends from the situations. */
  public Engine outlook() {
    return outlook;
  }

  /** Fills ever larger pattern tables. */
  public Engine patternTables() {
    return patterns;
  }

  /** Finds routes by ever wider beams. */
  public Engine beams() {
    return beams;
  }

  /** Finds routes that dodge the enemies until they have gone. */
  public Engine dodges() {
    return ownDodges();
  }

  /** Plans the puzzle without its enemies, for a bound and perhaps a route that survives. */
  public Engine sweepWithoutEnemies() {
    return whole();
  }

  /** Whether that sweep has run, and found that there is no route even without enemies. */
  public boolean isImpossibleAnyway() {
    return whole != null && whole.bound() == Graph.NEVER;
  }

  /** A* with the guide of {@code DIJKSTRA}, {@code ASTAR_COUNT} or {@code ASTAR_NEAREST}. */
  public Engine astarWithoutTables(Algorithm algorithm) {
    return new Prover(space, Guide.withoutTables(algorithm, space, allowance), false, search);
  }

  /** A* guided by the outlook and the pattern tables. */
  public Engine astar() {
    return new Prover(space, guide, true, search);
  }

  /** A* that has the sweep plan every node, which is exact as soon as the enemies have gone. */
  public Engine astarGuidedByTheSweep() {
    finishes = new Finishes(space, whole(), outlook, search, crew, allowance);
    return new Prover(space, finishes, false, search);
  }

  @Override
  public void close() {
    Stream.of(outlook, patterns, whole, dodges).filter(Objects::nonNull).forEach(Engine::close);
    allowance.close();
  }

  private Finish whole() {
    if (whole == null) {
      whole = new Finish(space, Route.of(), 0, search, crew);
    }
    return whole;
  }

  private Dodges ownDodges() {
    if (dodges == null) {
      dodges =
          new Dodges(
              space, () -> finishes == null ? Optional.empty() : finishes.latest(), search, crew);
    }
    return dodges;
  }
}
