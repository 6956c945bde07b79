package hopwise.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rows of the table. */
final class Report {
  private final List<String> rows = new ArrayList<>();

  void row(String work, String ours, String peer, String result) {
    String row = "| " + String.join(" | ", work, ours, peer, result) + " |";
    rows.add(row);
    System.out.println(row);
  }

  /** The target is shown only while the benchmark runs, and is no part of the table. */
  void row(String work, String ours, String peer, String result, String target, boolean met) {
    row(work, ours, peer, result);
    System.out.printf("  target: %s, %s%n", target, met ? "met" : "MISSED");
  }

  /** A row whose target is to be so many times faster than the peer. */
  void faster(String work, double ourMillis, String peer, double peerMillis, double target) {
    double ratio = peerMillis / ourMillis;
    row(
        work,
        time(ourMillis),
        peer + ": " + time(peerMillis),
        times(ratio) + " faster",
        "≥ " + times(target),
        ratio >= target);
  }

  void print() {
    System.out.printf(
        "%nJava %s, %d cores%n%n| Work | Hopwise | Beside | Result |%n|---|---|---|---|%n",
        Runtime.version(), Runtime.getRuntime().availableProcessors());
    rows.forEach(System.out::println);
  }

  static String time(double millis) {
    return millis < 1000 ? figure(millis) + " ms" : figure(millis / 1000) + " s";
  }

  static String times(double ratio) {
    return figure(ratio) + "×";
  }

  /** Three significant digits, which is as many as a shared machine can bear. */
  static String figure(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }

  static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }

  static void require(boolean agreed, String what) {
    if (!agreed) {
      throw new IllegalStateException(what);
    }
  }
}
