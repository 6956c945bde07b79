package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Prices.PricedCut;
import hopwise.qbert.search.run.Crew;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bound as a smooth function of small changes to the prices, with a {@link Core}'s soft minimum
 * in place of each diagram's cheapest path. It only suggests prices; it is no bound itself.
 *
 * <p>Its arguments, in temperatures, are a change to each cut's multiplier and then one to each
 * cost of a variable that several diagrams hold. It rises when a value costs more in the diagrams
 * that use it more than the others do, and when a violated cut's multiplier grows.
 */
final class SoftBound {
  /** Prices move by so many temperatures at most, because the cores know nothing further off. */
  private static final double TRUSTED = 5;

  private static final int EVALUATIONS = 15;

  /** Mostly the steps that the {@link Lbfgs} remembers. */
  private static final long BYTES_PER_ARGUMENT = 300;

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

  private final double[][][] shares;

  /** The diagrams' shares on average. */
  private final double[][] meanShares;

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
    shares = new double[cores.length][counts.size()][];
    meanShares = new double[counts.size()][];
    for (int variable = 0; variable < counts.size(); variable++) {
      int values = counts.get(variable).values();
      int[] holders = prices.holders(variable);
      offsets[variable + 1] =
          offsets[variable] + (holders.length > 1 ? holders.length * values : 0);
      meanShares[variable] = new double[values];
      for (int diagram : holders) {
        changes[diagram][variable] = new double[values];
        shares[diagram][variable] = new double[values];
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
        for (int value = 0; value < meanShares[variable].length; value++) {
          costs[diagram][variable][value] +=
              (int) Math.round(changes[diagram][variable][value] * temperature);
        }
      }
    }
    return new Prices(counts, prices.diagrams(), costs, cuts);
  }

  /** The probability of each value of each variable, near the top. */
  double[][] shares() {
    return meanShares;
  }

  /** How far, in probability, the diagrams are from agreeing at the top. */
  double disagreement() {
    return disagreement;
  }

  /** What a climb costs, in rough nanoseconds. */
  long work() {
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
          minima[diagram] = cores[diagram].softMinimum(changes[diagram], shares[diagram]);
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
      slope[i] = -cut.surplus(meanShares);
      curvature[i] = Math.abs(slope[i]) + 5 * LEAST_CURVATURE;
      for (int variable : cut.variables()) {
        curvature[i] += meanShares[variable][0] * (1 - meanShares[variable][0]) / 2;
      }
    }
    return new Lbfgs.Point(arguments, height, slope, curvature);
  }

  private void compareHolders(int variable, double[] slope, double[] curvature) {
    int[] holders = prices.holders(variable);
    int values = meanShares[variable].length;
    for (int value = 0; value < values; value++) {
      double mean = 0;
      for (int diagram : holders) {
        mean += shares[diagram][variable][value] / holders.length;
      }
      meanShares[variable][value] = mean;
      for (int h = 0, i = offsets[variable] + value; i < offsets[variable + 1]; h++, i += values) {
        slope[i] = shares[holders[h]][variable][value] - mean;
        curvature[i] = mean * (1 - mean) + LEAST_CURVATURE;
      }
    }
  }

  /** Turns arguments into changes of cost that keep the equation of {@link Prices}. */
  private void spread(double[] arguments) {
    double[][] paid = new double[counts.size()][];
    Arrays.setAll(paid, variable -> new double[meanShares[variable].length]);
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
