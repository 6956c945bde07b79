package hopwise.bench;

import static hopwise.bench.Figures.time;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Measurements of one kind, which several threads may add to. */
final class Sample {
  private final List<Double> values = Collections.synchronizedList(new ArrayList<>());

  static <T> Sample of(List<T> items, ToDoubleFunction<T> measure) {
    Sample sample = new Sample();
    items.forEach(item -> sample.add(measure.applyAsDouble(item)));
    return sample;
  }

  /** Takes {@code count} measurements, and gives each its number from 0. */
  static Sample of(int count, IntToDoubleFunction measure) {
    Sample sample = new Sample();
    IntStream.range(0, count).mapToDouble(measure).forEach(sample::add);
    return sample;
  }

  void add(double value) {
    values.add(value);
  }

  int size() {
    return values.size();
  }

  /** The lowest value that has more than this per cent of all the values at or below it. */
  double percentile(int percent) {
    return values.stream().sorted().toList().get(size() * percent / 100);
  }

  double median() {
    return percentile(50);
  }

  double max() {
    return Collections.max(values);
  }

  double geometricMean() {
    return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
  }

  /** For a sample of milliseconds. */
  String medianAndSlowest() {
    return "median %s, slowest %s".formatted(time(median()), time(max()));
  }

  /** For a sample of milliseconds. */
  String medianAnd(int percent) {
    return "median %s, %d%% within %s"
        .formatted(time(median()), percent, time(percentile(percent)));
  }
}
