package hopwise.bench;

import static org.springframework.util.Assert.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown page that has the results between two markers, with a heading for each section. */
final class ResultsPage {
  private static final String START = "<!-- The benchmark writes from here. Do not edit. -->\n";
  private static final String END = "<!-- The benchmark writes up to here. -->\n";
  private static final String HEADING = "### ";

  private final Path file;
  private final List<Section> order;

  ResultsPage(Path file, List<Section> order) {
    this.file = file;
    this.order = order;
  }

  /** Writes this section's rows, and keeps those of the others. */
  void replace(Section section, Report report) throws IOException {
    String page = Files.readString(file);
    state(page.contains(START) && page.contains(END), file + " has lost its markers");
    int from = page.indexOf(START) + START.length();
    int to = page.indexOf(END);

    Map<String, String> texts = byTitle(page.substring(from, to));
    texts.put(
        section.title(),
        "%s\n\n`-Dbench=%s`, on %s.".formatted(report.markdown(), section.name(), machine()));
    StringBuilder results = new StringBuilder("\n");
    for (Section each : order) {
      if (texts.containsKey(each.title())) {
        results.append(HEADING + each.title() + "\n\n" + texts.get(each.title()) + "\n\n");
      }
    }
    Files.writeString(file, page.substring(0, from) + results + page.substring(to));
  }

  /** The text under each heading. */
  private static Map<String, String> byTitle(String results) {
    return Stream.of(results.split("\n" + HEADING))
        .filter(part -> !part.isBlank())
        .map(part -> part.split("\n", 2))
        .collect(Collectors.toMap(part -> part[0], part -> part[1].strip()));
  }

  /** Each section names its machine, because sections may come from different runs. */
  private static String machine() throws IOException {
    String processor =
        Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse(System.getProperty("os.arch"));
    return "%d cores (%s), Linux and Java %s"
        .formatted(
            Runtime.getRuntime().availableProcessors(),
            processor,
            System.getProperty("java.version"));
  }
}
