package hopwise.qbert.text;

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

  private final StringBuilder text = new StringBuilder(HEADING);
  private final Variable anyVariable;

  private LpText(IntegerProgram program) {
    anyVariable = program.variables().get(0);
  }

  public static String of(IntegerProgram program) {
    LpText lp = new LpText(program);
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
