package hopwise.bench;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.search.run.Algorithm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The planner beside CP-SAT, on the arcade's pyramid. */
final class PlanRows {
  /** Both solvers' answers to one puzzle; a peer that proved nothing counts with its time limit. */
  private record Race(String name, Result ours, Result peer) {
    double ratio() {
      return peer.millis() / ours.millis();
    }
  }

  private PlanRows() {}

  static void arcade(Report report) throws Exception {
    Planning.warmUp();
    List<Race> races = new ArrayList<>();
    Stream<String> fresh = Arrays.stream(Rule.values()).map(rule -> rule + " 7");
    for (String name :
        Stream.concat(fresh, IntStream.range(0, 50).mapToObj(seed -> "mixed " + seed)).toList()) {
      races.add(race(name));
    }
    double ours = geometricMean(races.stream().map(race -> race.ours().millis()));
    double peer = geometricMean(races.stream().map(race -> race.peer().millis()));
    String work = "7 rows: 5 fresh and 50 mixed positions";
    report.faster(work + ", geometric mean", ours, "CP-SAT", peer, 200);
    Race closest = races.stream().min((a, b) -> Double.compare(a.ratio(), b.ratio())).orElseThrow();
    report.faster(
        work + ", the closest", closest.ours().millis(), "CP-SAT", closest.peer().millis(), 50);
    Report.require(races.stream().allMatch(race -> race.ours().proved()), "an unproved plan");
  }

  /** As users meet it: each position once, on a process that the JIT has had little time for. */
  static void unseen(Report report) throws Exception {
    List<Puzzle> puzzles =
        IntStream.range(0, 50).mapToObj(seed -> Planning.puzzle("mixed " + seed)).toList();
    List<Double> ours = new ArrayList<>();
    List<Boolean> solvable = new ArrayList<>();
    try (Server server = Server.fromClassPath()) {
      for (int seed = 1000; seed < 1150; seed++) {
        server.post("/qbert/plan", Planning.puzzle("mixed " + seed));
      }
      for (Puzzle puzzle : puzzles) {
        JsonNode plan = JsonMapper.shared().readTree(server.post("/qbert/plan", puzzle));
        ours.add(plan.at("/stats/millis").asDouble());
        solvable.add(plan.hasNonNull("length"));
      }
    }
    List<Double> peer =
        puzzles.stream().map(it -> CpSat.solve(it, Planning.SECONDS).millis()).toList();
    List<Integer> byLead =
        IntStream.range(0, puzzles.size())
            .boxed()
            .sorted(Comparator.comparing(i -> peer.get(i) / ours.get(i)))
            .toList();
    String work = "The 50 mixed positions on a new process";
    report.faster(
        work + ", geometric mean",
        geometricMean(ours.stream()),
        "CP-SAT",
        geometricMean(peer.stream()),
        200);
    int closest = byLead.get(0);
    report.faster("The same, the closest", ours.get(closest), "CP-SAT", peer.get(closest), 10);
    int routed = byLead.stream().filter(solvable::get).findFirst().orElseThrow();
    report.faster("The closest that has a route", ours.get(routed), "CP-SAT", peer.get(routed), 10);
  }

  private static Race race(String name) throws Exception {
    Puzzle puzzle = Planning.puzzle(name);
    Result ours = Result.of(Planning.plan(puzzle, Algorithm.AUTO, Planning.SECONDS));
    if (ours.proved()) {
      ours = new Result(ours.bound(), ours.length(), Planning.millis(name));
    }
    // The peer gets its best of three runs, where that takes no more than a second or two.
    Result peer = CpSat.solve(puzzle, Planning.SECONDS);
    for (int again = 0; again < 2 && peer.millis() < 500; again++) {
      Result next = CpSat.solve(puzzle, Planning.SECONDS);
      peer = next.millis() < peer.millis() ? next : peer;
    }
    ours.requireAgreement(name, peer);
    System.out.printf("%s: %s; CP-SAT: %s%n", name, ours.inWords(), peer.inWords());
    return new Race(name, ours, peer);
  }

  private static double geometricMean(Stream<Double> values) {
    return Math.exp(values.mapToDouble(Math::log).average().orElseThrow());
  }
}
