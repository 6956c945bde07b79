package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Prices.PricedCut;
import hopwise.qbert.search.run.Crew;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bound as a smooth function of small changes to the prices, with a {@link Core}'s soft minimum
 * in place of each diagram's cheapest path. {@link #maximise} climbs it, and returns better prices.
 * They are only a suggestion: this function is no bound itself.
 *
 * <p>Its arguments are measured in temperatures. First comes a change to each cut's multiplier.
 * Then, for each variable that several diagrams hold, comes a change to the cost of each value in
 * each of them. The function rises when a value gets dearer in the diagrams that use it more than
 * the others do, and when the multiplier of a violated cut grows.
 */
final class SoftBound {
  /**
   * One climb moves a price by at most this many temperatures. Further off, paths that the cores
   * left out would begin to matter. On nine positions of 16 to 24 rows, half of this took a fifth
   * longer, and twice this a third.
   */
  private static final double TRUSTED = 5;

  /**
   * A climb is short, because it soon reaches the edge of what is {@link #TRUSTED} and needs new
   * cores. On nine positions of 16 to 24 rows, twice as many took over a third longer, and half as
   * many were a little faster.
   */
  private static final int EVALUATIONS = 15;

  /** Most of this is the 24 doubles that {@link Lbfgs} remembers for each argument. */
  private static final long BYTES_PER_ARGUMENT = 300;

  /**
   * A slope is divided by its curvature. This keeps the quotient in bounds for a value whose chance
   * is 0 or 1.
   */
  private static final double LEAST_CURVATURE = 0.01;

  private final Prices prices;
  private final Counts counts;
  private final double temperature;
  private final Crew crew;
  private final Crew.Meter meter;
  private final Core[] cores;

  /** Where each variable's arguments begin: one for each holder and value, or none. */
  private final int[] offsets;

  /** By diagram, variable and value. */
  private final double[][][] changes;

  private final double[][][] chances;

  /** By variable and value, the mean of the chances in the diagrams that hold it. */
  private final double[][] meanChances;

  private double disagreement;

  SoftBound(Estimate estimate, double temperature, Crew crew, Crew.Meter meter) {
    prices = estimate.prices();
    counts = prices.counts();
    this.temperature = temperature;
    this.crew = crew;
    this.meter = meter;
    cores = new Core[prices.diagrams().size()];
    crew.forEach(
        cores.length,
        meter,
        (diagram, own) -> cores[diagram] = new Core(estimate, diagram, temperature, own));
    offsets = new int[counts.size() + 1];
    offsets[0] = prices.cuts().size();
    changes = new double[cores.length][counts.size()][];
    chances = new double[cores.length][counts.size()][];
    meanChances = new double[counts.size()][];
    for (int variable = 0; variable < counts.size(); variable++) {
      int values = counts.get(variable).values();
      int[] holders = prices.holders(variable);
      offsets[variable + 1] =
          offsets[variable] + (holders.length > 1 ? holders.length * values : 0);
      meanChances[variable] = new double[values];
      for (int diagram : holders) {
        changes[diagram][variable] = new double[values];
        chances[diagram][variable] = new double[values];
      }
    }
  }

  /** Climbs, and returns the prices at the top. */
  Prices maximise() {
    meter.charge(BYTES_PER_ARGUMENT * offsets[counts.size()]);
    double[] lowest = new double[offsets[counts.size()]];
    Arrays.fill(lowest, -TRUSTED);
    for (int i = 0; i < offsets[0]; i++) {
      lowest[i] = Math.max(-TRUSTED, -prices.cuts().get(i).multiplier() / temperature);
    }
    Lbfgs.Point top = new Lbfgs(this::at, lowest, TRUSTED).climb(EVALUATIONS);
    for (int i = offsets[0]; i < lowest.length; i++) {
      disagreement = Math.max(disagreement, Math.abs(top.slope()[i]));
    }
    List<PricedCut> cuts = new ArrayList<>();
    for (PricedCut priced : prices.cuts()) {
      int change = (int) Math.round(top.at()[cuts.size()] * temperature);
      disagreement = Math.max(disagreement, top.slope()[cuts.size()] / 2);
      cuts.add(new PricedCut(priced.cut(), priced.multiplier() + change));
    }
    spread(top.at());
    int[][][] costs = prices.copyOfCosts();
    for (int variable = 0; variable < counts.size(); variable++) {
      for (int diagram : prices.holders(variable)) {
        for (int value = 0; value < meanChances[variable].length; value++) {
          costs[diagram][variable][value] +=
              (int) Math.round(changes[diagram][variable][value] * temperature);
        }
      }
    }
    return new Prices(counts, prices.diagrams(), costs, cuts);
  }

  /** The chance of each value of each variable, near the top. */
  double[][] chances() {
    return meanChances;
  }

  /**
   * How far the diagrams are from agreeing at the top: the most by which a value's chance in one
   * differs from the mean, or half the violation of a cut if that is more.
   */
  double disagreement() {
    return disagreement;
  }

  /**
   * Roughly the work of a climb: one pass over the diagrams, and then the passes over the cores and
   * the arguments for each evaluation.
   */
  long ticks() {
    long all = prices.diagrams().stream().mapToLong(Diagram::size).sum();
    long inCores = Arrays.stream(cores).mapToLong(Core::size).sum();
    return all + EVALUATIONS * (4 * inCores + 100L * offsets[counts.size()]);
  }

  private Lbfgs.Point at(double[] arguments) {
    spread(arguments);
    double[] minima = new double[cores.length];
    crew.forEach(
        cores.length,
        meter,
        (diagram, own) -> {
          own.charge(0);
          minima[diagram] = cores[diagram].softMinimum(changes[diagram], chances[diagram]);
        });
    double height = Arrays.stream(minima).sum();
    double[] slope = new double[arguments.length];
    double[] curvature = new double[arguments.length];
    for (int variable = 0; variable < counts.size(); variable++) {
      compareHolders(variable, slope, curvature);
    }
    for (int i = 0; i < offsets[0]; i++) {
      Cut cut = prices.cuts().get(i).cut();
      height += arguments[i] * cut.need();
      slope[i] = -cut.surplus(meanChances);
      curvature[i] = Math.abs(slope[i]) + 5 * LEAST_CURVATURE;
      for (int variable : cut.variables()) {
        curvature[i] += meanChances[variable][0] * (1 - meanChances[variable][0]) / 2;
      }
    }
    return new Lbfgs.Point(arguments, height, slope, curvature);
  }

  private void compareHolders(int variable, double[] slope, double[] curvature) {
    int[] holders = prices.holders(variable);
    int values = meanChances[variable].length;
    for (int value = 0; value < values; value++) {
      double mean = 0;
      for (int diagram : holders) {
        mean += chances[diagram][variable][value] / holders.length;
      }
      meanChances[variable][value] = mean;
      for (int h = 0, i = offsets[variable] + value; i < offsets[variable + 1]; h++, i += values) {
        slope[i] = chances[holders[h]][variable][value] - mean;
        curvature[i] = mean * (1 - mean) + LEAST_CURVATURE;
      }
    }
  }

  /** Turns arguments into changes of cost that keep the equation of {@link Prices}. */
  private void spread(double[] arguments) {
    double[][] paid = new double[counts.size()][];
    Arrays.setAll(paid, variable -> new double[meanChances[variable].length]);
    for (int i = 0; i < offsets[0]; i++) {
      Cut cut = prices.cuts().get(i).cut();
      for (int variable : cut.variables()) {
        for (int value = 0; value < paid[variable].length; value++) {
          paid[variable][value] += arguments[i] * cut.gain(variable, value);
        }
      }
    }
    for (int variable = 0; variable < paid.length; variable++) {
      int[] holders = prices.holders(variable);
      int values = paid[variable].length;
      for (int value = 0; value < values; value++) {
        int first = offsets[variable] + value;
        for (int i = first; i < offsets[variable + 1]; i += values) {
          paid[variable][value] += arguments[i];
        }
        for (int h = 0; h < holders.length; h++) {
          double own = holders.length > 1 ? arguments[first + h * values] : 0;
          changes[holders[h]][variable][value] = own - paid[variable][value] / holders.length;
        }
      }
    }
  }
}
