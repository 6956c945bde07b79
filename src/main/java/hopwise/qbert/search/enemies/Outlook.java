package hopwise.qbert.search.enemies;

import hopwise.input.Count;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The engine that lists a level's situations and reads a lower bound off them, for the start and
 * for every later position. It shows most levels that have no route within milliseconds.
 *
 * <p>Several enemies can have too many situations to list. Until they are listed, it tries each
 * enemy alone. Enemies ignore each other, so what one of them makes impossible stays so.
 */
public final class Outlook implements Engine {
  /** The reason for there being no route, until a {@link Cause} has been found. */
  public static final Proof CAUGHT =
      Proof.bySearch("every route that finishes the cubes meets an enemy");

  /** A snake on 24 rows has 90,000 situations, which take about 25 MB. */
  private static final int MOST_SITUATIONS = 200_000;

  /** One unit of work lists about two situations, or eight states of a table. */
  private static final int SITUATIONS_PER_UNIT = 2;

  private static final int STATES_PER_UNIT = 8;
  private static final int MOST_STATES = 1 << 20;

  private final Situations situations;
  private final Search search;
  private final Allowance allowance;

  /** The puzzles with one enemy each that are still to be tried. */
  private final List<Puzzle> untried;

  private @Nullable Survey survey;
  private @Nullable TurnTable table;
  private @Nullable Allowance tableMemory;
  private boolean done;

  public Outlook(Puzzle puzzle, Situations situations, Search search) {
    this.situations = situations;
    this.search = search;
    allowance = search.allowance();
    List<Threat> threats = Threat.allOf(puzzle);
    untried =
        new ArrayList<>(
            threats.size() == 1 ? List.of() : threats.stream().map(Threat::alone).toList());
    done = threats.isEmpty();
  }

  /**
   * The turns that a position needs at least, or {@link Graph#NEVER}. It is 0 until more is known.
   */
  public int turns(long[] bits, int situation) {
    if (survey != null && survey.pens.strand(bits, situation)) {
      return Graph.NEVER;
    }
    return table == null ? 0 : table.turns(bits, situation);
  }

  /** All the situations, once they have been listed. */
  public Optional<MoveGraph> moves() {
    return Optional.ofNullable(survey).map(it -> it.moves);
  }

  /** A number that rises whenever {@link #turns} may have. */
  public int generation() {
    return (survey == null ? 0 : 1) + (table == null ? 0 : 1);
  }

  @Override
  public void advance(long work) {
    if (done) {
      return;
    }
    int mostSituations = (int) Math.min(SITUATIONS_PER_UNIT * work, MOST_SITUATIONS);
    int mostStates = (int) Math.min(STATES_PER_UNIT * work, MOST_STATES);
    if (survey == null) {
      situations
          .all(mostSituations, search::check)
          .ifPresent(moves -> survey = new Survey(moves, search::check, allowance));
    }
    if (survey != null) {
      raiseBound();
      fillTable(survey, mostStates);
      raiseBound();
    }
    if (table == null) {
      untried.removeIf(alone -> tryAlone(alone, mostSituations, mostStates));
    }
    done = table != null || mostStates == MOST_STATES;
  }

  /** Its bound only serves the other engines once it has been built. */
  @Override
  public Limit spent() {
    return Limit.ENGINE;
  }

  @Override
  public void close() {
    survey = null;
    table = null;
    allowance.close();
    if (tableMemory != null) {
      tableMemory.close();
    }
  }

  private void fillTable(Survey surveyed, int mostStates) {
    if (!search.settled()) {
      tableMemory = search.allowance();
      table = surveyed.table(surveyed.hardestCubes(), true, mostStates, tableMemory).orElse(null);
      if (table == null) {
        tableMemory.close();
      }
    }
  }

  private void raiseBound() {
    int bound = turns(new Packing(situations.graph()).initial(), Situations.START);
    search.raise(bound, () -> proof(bound));
  }

  /** Says whether that puzzle has been surveyed, so that it need not be tried again. */
  private boolean tryAlone(Puzzle alone, int mostSituations, int mostStates) {
    if (search.settled()) {
      return false;
    }
    try (Allowance scratch = search.allowance()) {
      Optional<Integer> bound =
          Situations.ofRoutes(alone, situations.graph(), scratch)
              .all(mostSituations / untried.size(), search::check)
              .flatMap(
                  moves -> new Survey(moves, search::check, scratch).bound(mostStates, scratch));
      bound.ifPresent(turns -> search.raise(turns, () -> proof(turns)));
      return bound.isPresent();
    }
  }

  private static Proof proof(int bound) {
    return bound >= Graph.NEVER
        ? CAUGHT
        : Proof.bySearch(
            "the enemies let Q*bert finish the hardest cubes in no fewer than "
                + Count.of(bound, "turn"));
  }
}
