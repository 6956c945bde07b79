package hopwise.bench;

import static hopwise.bench.Figures.figure;
import static hopwise.bench.Figures.times;
import static org.springframework.util.Assert.state;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The HDU routes over HTTP: what solving adds to a request, and how the judge scales. */
final class HttpRows {
  private static final int ROUNDS = 5;
  private static final int LOAD_SECONDS = 4;

  private HttpRows() {}

  static void measure(Report report) throws Exception {
    try (Server server = Server.withSettings()) {
      solve(server, report);
      judge(server.client(), report);
    }
  }

  /** Seeded boards with eight cells of each colour, as four rows between the separators. */
  static List<String> boards(int count, String separator) {
    Random random = new Random(1);
    List<String> cells = Arrays.asList("WBG".repeat(8).split("", 24));
    return Stream.generate(
            () -> {
              Collections.shuffle(cells, random);
              return String.join("", cells).replaceAll("(.{6})(?!$)", "$1" + separator);
            })
        .limit(count)
        .toList();
  }

  static List<String> solveRequests() {
    return boards(1000, "\", \"").stream().map("{\"board\": [\"%s\"]}"::formatted).toList();
  }

  /** The negative rounds warm the service up. */
  private static void solve(Server server, Report report) throws Exception {
    List<String> bodies = solveRequests();
    Sample solves = new Sample();
    Sample empties = new Sample();
    for (int round = -ROUNDS; round < ROUNDS; round++) {
      double solve = server.load("/hdu3278/solve", bodies, LOAD_SECONDS);
      double empty = server.load("/empty", bodies, LOAD_SECONDS);
      if (round >= 0) {
        solves.add(solve);
        empties.add(empty);
      }
    }
    double ratio = solves.median() / empties.median();
    report.row(
        "`/hdu3278/solve` under load",
        "%s a second, %s the rate".formatted(figure(solves.median()), times(ratio)),
        "an empty handler: " + figure(empties.median()),
        new Target("at least 0.7×", ratio >= 0.7));
  }

  private static void judge(Client client, Report report) {
    List<String> boards = boards(100_000, "\n");
    String all = boards.size() + "\n" + String.join("\n", boards);
    String tenth = "10000\n" + String.join("\n", boards.subList(0, 10_000));
    Sample large = new Sample();
    Sample small = new Sample();
    for (int round = -4 * ROUNDS; round < 4 * ROUNDS; round++) {
      Client.Answer few = client.post("/hdu3278/judge", "text/plain", tenth);
      Client.Answer many = client.post("/hdu3278/judge", "text/plain", all);
      state(
          many.text().startsWith(few.text()) && many.text().lines().count() == boards.size(),
          "the judge disagrees with itself");
      if (round >= 0) {
        large.add(many.millis());
        small.add(few.millis());
      }
    }
    report.slower(
        "`/hdu3278/judge`, 100,000 boards", large.median(), "10,000 boards", small.median(), 11);
  }
}
