package hopwise.bench;

import static hopwise.bench.Figures.count;
import static hopwise.bench.Figures.figure;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;

/** One solver's results on a set of puzzles. */
record Survey(List<Result> results) {
  static <T> Survey of(List<T> puzzles, Function<T, Result> solver) {
    return new Survey(puzzles.stream().map(solver).toList());
  }

  Result get(int index) {
    return results.get(index);
  }

  int size() {
    return results.size();
  }

  Survey only(Predicate<Result> wanted) {
    return new Survey(results.stream().filter(wanted).toList());
  }

  Sample millis() {
    return Sample.of(results, Result::millis);
  }

  Sample searchMillis() {
    return Sample.of(results, Result::searchMillis);
  }

  Target proves(int least) {
    return new Target(count(least) + " proved", only(Result::proved).size() >= least);
  }

  Target noneUnknown() {
    return new Target("none `UNKNOWN`", only(Result::unknown).size() == 0);
  }

  Target gapAtMost(double percent) {
    return new Target("gap at most " + figure(percent) + "%", worstGap() <= percent);
  }

  String inWords() {
    StringJoiner words = new StringJoiner("; ");
    words.add(millis().medianAndSlowest());
    int impossible = only(Result::impossible).size();
    words.add(
        count(only(Result::proved).size())
            + " proved"
            + (impossible > 0 ? ", " + impossible + " of them to have no route" : ""));
    if (worstGap() > 0) {
      words.add("worst gap " + figure(worstGap()) + "%");
    }
    int unknown = only(Result::unknown).size();
    if (unknown > 0) {
      words.add(unknown + " `UNKNOWN`");
    }
    return words.toString();
  }

  private double worstGap() {
    return Sample.of(results, Result::gap).max();
  }
}
