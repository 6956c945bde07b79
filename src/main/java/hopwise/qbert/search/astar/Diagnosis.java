package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.bounds.FirstBound;
import hopwise.qbert.search.enemies.Cause;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.enemies.Threat;
import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.sweep.Sweep;
import java.util.List;
import java.util.Optional;

/**
 * Words the reason for a level that its enemies make impossible, so that a designer can mend it. It
 * names the one enemy that is enough, if there is one, and says whether waiting would help. Each of
 * those is a short search of another puzzle, and what that leaves open is left unsaid.
 */
public final class Diagnosis {
  /** About three milliseconds. That finds a route with waits in most levels that have one. */
  private static final long TRIAL = 3_000;

  /** Enough for the sweep to settle the arcade's pyramid. */
  private static final long SWEEP_TRIAL = 100_000;

  private final Puzzle puzzle;
  private final Graph graph;
  private final Search search;
  private final Crew crew;

  private Diagnosis(Puzzle puzzle, Graph graph, Search search, Crew crew) {
    this.puzzle = puzzle;
    this.graph = graph;
    this.search = search;
    this.crew = crew;
  }

  /** Gives a search that has found no route a better reason, as far as its budget allows. */
  public static void explain(Puzzle puzzle, Graph graph, Search search, Crew crew) {
    Diagnosis diagnosis = new Diagnosis(puzzle, graph, search, crew);
    Search calm = diagnosis.trialWithoutEnemies();
    if (calm.lowerBound() == Graph.NEVER) {
      search.explain(Proof.bySearch(Graph.NEVER));
    }
    if (calm.best() == null) {
      return;
    }
    Proof proof = diagnosis.blame();
    search.explain(proof);
    if (!puzzle.mayWait() && diagnosis.trial(puzzle.withWaiting(true)).best() != null) {
      search.explain(proof.between("", "; with mayWait there is a route"));
    }
  }

  /** Enemies are blamed only if this finds a route. */
  private Search trialWithoutEnemies() {
    Puzzle calm = puzzle.withoutEnemies();
    Graph calmGraph = new Graph(calm);
    Search trial = search.aside(calm);
    FirstBound.raise(calm, calmGraph, trial);
    Greedy greedy = new Greedy(calmGraph, trial);
    greedy.firstTours();
    if (trial.best() == null && !trial.settled()) {
      try (Engine sweep = new Sweep(calmGraph, greedy, trial, crew)) {
        sweep.advance(SWEEP_TRIAL);
      }
    }
    return trial;
  }

  private Proof blame() {
    List<Threat> threats = Threat.allOf(puzzle);
    if (threats.size() == 1) {
      Proof cause = Cause.find(puzzle, graph, search).orElse(Outlook.CAUGHT);
      return cause.between(threats.get(0).name() + " leaves no route: ", "");
    }
    for (Threat threat : threats) {
      Optional<Proof> cause = Cause.find(threat.alone(), graph, search);
      if (cause.isPresent()) {
        return alone(threat, cause.get());
      }
    }
    for (Threat threat : threats) {
      if (trial(threat.alone()).lowerBound() == Graph.NEVER) {
        return alone(threat, Outlook.CAUGHT);
      }
    }
    return Cause.find(puzzle, graph, search).orElse(Outlook.CAUGHT);
  }

  private static Proof alone(Threat threat, Proof cause) {
    return cause.between(threat.name() + " alone leaves no route: ", "");
  }

  /** A short search for any route of another puzzle on the same cubes, or a proof of none. */
  private Search trial(Puzzle other) {
    Search trial = search.aside(other);
    FirstBound.raise(other, graph, trial);
    try (HopEngines hops = new HopEngines(other, graph, trial, crew)) {
      hops.firstBeams();
      if (trial.best() == null) {
        try (Engine astar = hops.astar()) {
          astar.advance(TRIAL);
        }
      }
    }
    return trial;
  }
}
