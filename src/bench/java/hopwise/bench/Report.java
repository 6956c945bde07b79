package hopwise.bench;

import static hopwise.bench.Figures.time;
import static hopwise.bench.Figures.times;

import java.util.ArrayList;
import java.util.List;

/** The table of one section. Each row is also printed as it is added. */
final class Report {
  private final List<String> lines =
      new ArrayList<>(
          List.of("| Work | Hopwise | Beside | Target | Met |", "|---|---|---|---|---|"));

  void row(String work, String ours, String beside, Target target) {
    String line =
        "| " + String.join(" | ", work, ours, beside, target.words(), target.verdict()) + " |";
    lines.add(line);
    System.out.println(line);
  }

  void row(String work, String ours, Target target) {
    row(work, ours, "", target);
  }

  /** A row whose target is that the peer takes at least {@code least} times as long. */
  void faster(String work, double ourMillis, String peer, double peerMillis, double least) {
    double ratio = peerMillis / ourMillis;
    row(
        work,
        time(ourMillis),
        "%s: %s, %s as long".formatted(peer, time(peerMillis), times(ratio)),
        new Target("at least " + times(least), ratio >= least));
  }

  /** A row whose target is to take at most {@code most} times as long as some easier work. */
  void slower(String work, double millis, String easier, double easierMillis, double most) {
    double ratio = millis / easierMillis;
    row(
        work,
        "%s, %s as long".formatted(time(millis), times(ratio)),
        easier + ": " + time(easierMillis),
        new Target("at most " + times(most), ratio <= most));
  }

  String markdown() {
    return String.join("\n", lines);
  }
}
