package hopwise.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Measures Hopwise beside its peers, checks that they agree, and prints a Markdown table. */
public final class Benchmarks {
  /** One group of rows. */
  interface Section {
    void measure(Report report) throws Exception;
  }

  private Benchmarks() {}

  /** Takes the sections to run, separated by commas, or {@code all}. */
  public static void main(String[] args) throws Exception {
    Map<String, Section> sections = new LinkedHashMap<>();
    sections.put("table", TableRows::measure);
    sections.put("http", HttpRows::measure);
    sections.put("arcade", PlanRows::arcade);
    sections.put("unseen", PlanRows::unseen);
    sections.put("shapes", ShapeRows::measure);
    sections.put("fresh", LargeRows::fresh);
    sections.put("large", LargeRows::alone);
    sections.put("peers", LargeRows::besidePeers);
    sections.put("certificates", CertificateRows::positions);
    sections.put("fresh-certificates", CertificateRows::fresh);
    sections.put("positions", PositionRows::measure);
    sections.put("game", GameRows::measure);
    sections.put("enemies", EnemyRows::measure);
    sections.put("image", ImageRows::measure);
    List<String> wanted =
        args[0].equals("all") ? List.copyOf(sections.keySet()) : List.of(args[0].split(","));
    if (!sections.keySet().containsAll(wanted)) {
      throw new IllegalArgumentException("the sections are " + sections.keySet());
    }
    Report report = new Report();
    for (String name : wanted) {
      sections.get(name).measure(report);
    }
    report.print();
  }
}
