package hopwise.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as the results show them. */
final class Figures {
  private Figures() {}

  static String time(double millis) {
    return millis < 1000 ? figure(millis) + " ms" : figure(millis / 1000) + " s";
  }

  static String times(double ratio) {
    return figure(ratio) + "×";
  }

  static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Three significant digits, which is as many as a shared machine can bear. */
  static String figure(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }
}
