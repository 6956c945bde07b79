package hopwise.bench;

import static hopwise.bench.Figures.count;
import static hopwise.bench.Figures.times;

import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Plans without enemies: how long they take, and how far their proofs reach. */
final class PositionRows {
  private static final int MOST_ROWS = 24;
  private static final int FRESH_MILLIS = 2000;
  private static final int SHAPE_RUNS = 200;

  /** The median search times of release 1.2.0 on the random positions of 7, 12, 16 and 24 rows. */
  private static final List<Double> RELEASED_MILLIS = List.of(0.343, 12.7, 272.0, 772.0);

  private final Report report;
  private final Client client;

  private PositionRows(Report report, Client client) {
    this.report = report;
    this.client = client;
  }

  static void measure(Report report) throws Exception {
    try (Server server = Server.withoutCache()) {
      Positions.warmUp(server.client());
      Positions.warmUpLarge(server.client());
      PositionRows rows = new PositionRows(report, server.client());
      rows.random();
      rows.fresh();
      rows.shapes();
    }
  }

  private void random() {
    List<Puzzle> withDiscs = Positions.seeded(1000, seed -> RandomPuzzles.withDiscs(seed, 7, 7));
    List<Survey> surveys =
        List.of(
            survey(withDiscs, it -> Target.NONE),
            survey(Positions.large(12, 100), it -> Target.NONE),
            survey(Positions.large(16, 20), it -> it.proves(20)),
            survey(Positions.large(24, 20), it -> it.proves(19).and(it.gapAtMost(1.5))));
    List<Double> medians = surveys.stream().map(it -> it.searchMillis().median()).toList();
    double ratio =
        Sample.of(medians.size(), i -> medians.get(i) / RELEASED_MILLIS.get(i)).geometricMean();
    report.row(
        "The median search alone, in those four rows",
        "%s; %s as long, as a geometric mean".formatted(listed(medians), times(ratio)),
        "release 1.2.0, in an earlier run: " + listed(RELEASED_MILLIS),
        new Target("no slower", ratio <= 1));
  }

  private Survey survey(List<Puzzle> puzzles, Function<Survey, Target> target) {
    Survey survey = Survey.of(puzzles, client::plan);
    int rows = puzzles.get(0).colours().height();
    report.row(
        "%s random positions of %d rows".formatted(count(puzzles.size()), rows),
        survey.inWords(),
        target.apply(survey));
    return survey;
  }

  private static String listed(List<Double> millis) {
    return millis.stream().map(Figures::time).collect(Collectors.joining(", "));
  }

  private void fresh() {
    List<Puzzle> puzzles = new ArrayList<>();
    for (int rows = 2; rows <= MOST_ROWS; rows++) {
      puzzles.addAll(Positions.fresh(rows));
    }
    Survey survey = Survey.of(puzzles, it -> client.plan(Client.request(it), FRESH_MILLIS));
    report.row(
        "The %d fresh pyramids: 2 to %d rows, five rules".formatted(survey.size(), MOST_ROWS),
        survey.inWords(),
        survey
            .proves(survey.size())
            .and(Target.within("each", survey.millis().max(), FRESH_MILLIS)));
  }

  /** A puzzle should cost what its cubes do, wherever among 24 rows of holes they are drawn. */
  private void shapes() {
    int top = MOST_ROWS - 7;
    report.slower(
        "The search alone, on the 28-cube `TOGGLE` pyramid at the foot of 24 rows",
        searchMillis(shape(cube -> Math.abs(cube.screenColumn() + 1) <= cube.row() - top)),
        "the plain pyramid",
        searchMillis(Puzzle.fresh(Rule.TOGGLE, 7)),
        3);
    report.slower(
        "The search alone, on a `TOGGLE` strip of 80 cubes, 24 rows tall",
        searchMillis(shape(cube -> Math.abs(cube.screenColumn()) <= 3)),
        "81 cubes, 7 rows tall",
        searchMillis(shape(cube -> cube.row() >= top && Math.abs(cube.screenColumn()) <= 11)),
        3);
  }

  private double searchMillis(Puzzle puzzle) {
    return Sample.of(SHAPE_RUNS, run -> client.plan(puzzle).searchMillis()).median();
  }

  /** The uncoloured puzzle that has only these cubes, from the first of them. */
  private static Puzzle shape(Predicate<Cube> present) {
    Pyramid colours = RandomPuzzles.pyramid(MOST_ROWS, cube -> present.test(cube) ? 0 : ".");
    Cube start = colours.cubes().get(0);
    return new Puzzle(Rule.TOGGLE, colours, Pyramid.filled(MOST_ROWS, 1), start, null, List.of());
  }
}
