package hopwise.qbert.text;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.IntegerProgram;
import hopwise.qbert.search.model.IntegerProgram.Constraint;
import hopwise.qbert.search.model.IntegerProgram.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes an {@link IntegerProgram} in the CPLEX LP format, which most solvers read. */
public final class LpText {
  private static final String HEADING =
      """
      \\ The fewest hops that finish a Q*bert pyramid. Names end in a cube's row and column.
      \\ hops_R_C_D  how often Q*bert hops from that cube in direction D, or boards a disc there
      \\ end_R_C     whether the route ends on that cube
      \\ laps_R_C    how often that cube goes round its colours and back to its target
      \\ seen_R_C and flow_R_C_D  connect the route: the start sends one unit to each cube it lands on
      """;

  /** Some readers take lines of 255 characters at most. */
  private static final int TERMS_PER_LINE = 6;

  private final StringBuilder text = new StringBuilder();
  private final Variable anyVariable;

  private LpText(IntegerProgram program) {
    anyVariable = program.variables().get(0);
  }

  /** The model of a puzzle without enemies, under comments that name it and the release. */
  public static String of(Puzzle puzzle, String release) {
    IntegerProgram program = new IntegerProgram(puzzle, true);
    LpText lp = new LpText(program);
    lp.describe(puzzle, release);
    Map<Variable, Integer> length = new LinkedHashMap<>();
    program.hops().values().forEach(count -> length.put(count, 1));
    lp.text.append("Minimize\n");
    lp.sum("length", length).append("\nSubject To\n");
    for (Constraint row : program.constraints()) {
      lp.sum(row.name(), row.terms()).append(row.exact() ? " = " : " <= ");
      lp.text.append(row.limit()).append('\n');
    }
    lp.text.append("Bounds\n");
    for (Variable variable : program.variables()) {
      lp.text.append(
          " " + variable.least() + " <= " + variable.name() + " <= " + variable.most() + "\n");
    }
    lp.text.append("General\n");
    program.variables().forEach(variable -> lp.text.append(" " + variable.name() + "\n"));
    return lp.text.append("End\n").toString();
  }

  private void describe(Puzzle puzzle, String release) {
    text.append(
        "\\ Written by Hopwise %s for this position, under %s:\n"
            .formatted(release, puzzle.rule()));
    for (int row = 0; row < puzzle.colours().height(); row++) {
      text.append(
          "\\ row %d: %s to %s\n"
              .formatted(row, puzzle.colours().rows().get(row), puzzle.target().rows().get(row)));
    }
    text.append(
        "\\ start: %s; end: %s\n"
            .formatted(puzzle.start(), puzzle.end() == null ? "anywhere" : puzzle.end()));
    puzzle
        .discs()
        .forEach(disc -> text.append("\\ %s lands on %s\n".formatted(disc, puzzle.discsLandOn())));
    text.append(HEADING);
  }

  /** The format has no empty sum, so that is written as 0 times a variable. */
  private StringBuilder sum(String name, Map<Variable, Integer> terms) {
    text.append(' ').append(name).append(':');
    int written = 0;
    for (var term : (terms.isEmpty() ? Map.of(anyVariable, 0) : terms).entrySet()) {
      int times = term.getValue();
      text.append(written > 0 && written % TERMS_PER_LINE == 0 ? "\n  " : " ");
      text.append(times < 0 ? "- " : written > 0 ? "+ " : "");
      text.append(Math.abs(times) == 1 ? "" : Math.abs(times) + " ").append(term.getKey().name());
      written++;
    }
    return text;
  }
}
