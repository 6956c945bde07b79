package hopwise.bench;

import static org.springframework.util.Assert.state;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Measures Hopwise beside its peers, checks that they agree, and writes the results into
 * docs/performance.md. It runs in the project's folder.
 */
public final class Benchmarks {
  private static final List<Section> SECTIONS =
      List.of(
          new Section("arcade", "Q\\*bert on 7 rows", ArcadeRows::measure),
          new Section("positions", "Q\\*bert up to 24 rows", PositionRows::measure),
          new Section("peers", "Large pyramids beside other solvers", PeerRows::measure),
          new Section("levels", "Levels that the search was tuned on", LevelRows::tuned),
          new Section("unseen-levels", "Levels that it was not tuned on", LevelRows::unseen),
          new Section("pilot", "The pilot", PilotRows::measure),
          new Section("game", "Counts, reviews and batches", GameRows::measure),
          new Section("certificates", "Certificates", CertificateRows::measure),
          new Section("table", "The HDU table", TableRows::measure),
          new Section("http", "The HDU routes", HttpRows::measure),
          new Section("busy", "A busy service", BusyRows::measure),
          new Section("image", "Start and memory", ImageRows::measure));

  private Benchmarks() {}

  /** Takes the sections to run, separated by commas, or {@code all}. */
  public static void main(String[] args) {
    List<Section> wanted =
        args[0].equals("all")
            ? SECTIONS
            : Stream.of(args[0].split(",")).map(Benchmarks::section).toList();
    ResultsPage page = new ResultsPage(Path.of("docs", "performance.md"), SECTIONS);
    List<String> failed = new ArrayList<>();
    for (Section section : wanted) {
      Instant began = Instant.now();
      try {
        Report report = new Report();
        section.rows().measure(report);
        page.replace(section, report);
      } catch (Exception failure) {
        failure.printStackTrace();
        failed.add(section.name());
      }
      long seconds = Duration.between(began, Instant.now()).toSeconds();
      System.out.printf("The section %s took %d s.%n%n", section.name(), seconds);
    }
    state(failed.isEmpty(), "these sections failed, and keep their earlier rows: " + failed);
  }

  private static Section section(String name) {
    List<String> names = SECTIONS.stream().map(Section::name).toList();
    state(names.contains(name), "there is no section " + name + "; the sections are " + names);
    return SECTIONS.get(names.indexOf(name));
  }
}
