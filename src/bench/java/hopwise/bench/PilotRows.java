package hopwise.bench;

import static hopwise.bench.Figures.times;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Whole {@linkplain Round rounds} that the pilot plays among enemies that move at random. */
final class PilotRows {
  private static final int WARM_UP_ROUNDS = 20;
  private static final int ROUNDS = 100;
  private static final int LARGE_ROUNDS = 2;

  private static final int PLAYERS = 50;
  private static final Duration TURN = Duration.ofSeconds(1).dividedBy(3);
  private static final Duration JOINING = Duration.ofSeconds(10);
  private static final Duration CROWDED = Duration.ofSeconds(30);

  private final Report report;
  private final Server server;

  /** No two rounds have the same seed. */
  private final AtomicInteger seeds = new AtomicInteger();

  private PilotRows(Report report, Server server) {
    this.report = report;
    this.server = server;
  }

  static void measure(Report report) throws Exception {
    try (Server server = Server.withSettings()) {
      PilotRows rows = new PilotRows(report, server);
      rows.play(WARM_UP_ROUNDS, Round::arcade, new Sample());
      rows.arcade();
      rows.large(12);
      rows.large(24);
      rows.crowd();
    }
  }

  private void arcade() {
    Sample moves = new Sample();
    List<Round> rounds = play(ROUNDS, Round::arcade, moves);
    List<Round> won = ended(rounds, Round.State.WON);
    report.row(
        ROUNDS + " arcade rounds, under the five rules",
        outcomes(rounds),
        new Target("95 won", won.size() >= 95));
    double length =
        Sample.of(
                won, round -> (double) round.turns() / server.client().plan(round.fresh()).length())
            .median();
    report.row(
        "The length of those that were won",
        "median " + times(length) + " par",
        new Target("at most 1.25×", length <= 1.25));
    report.row(
        "A move in those rounds",
        moves.medianAnd(99),
        Target.within("median", moves.median(), 10)
            .and(Target.within("99%", moves.percentile(99), 150)));
  }

  private void large(int rows) {
    Sample moves = new Sample();
    List<Round> rounds = play(LARGE_ROUNDS, seed -> Round.large(rows, seed), moves);
    report.row(
        "%d rounds of `ONCE` on %d rows, with a snake and balls".formatted(LARGE_ROUNDS, rows),
        outcomes(rounds) + "; a move: " + moves.medianAndSlowest(),
        new Target(
            "all won, with the default budget",
            ended(rounds, Round.State.WON).size() == LARGE_ROUNDS));
  }

  /** Plays new rounds to their ends, and adds the time of each move to {@code moves}. */
  private List<Round> play(int count, IntFunction<Round> newRound, Sample moves) {
    List<Round> rounds =
        Stream.generate(() -> newRound.apply(seeds.getAndIncrement())).limit(count).toList();
    for (Round round : rounds) {
      while (round.state() == Round.State.PLAYING) {
        moves.add(round.playTurn(server.client()));
      }
    }
    return rounds;
  }

  private static List<Round> ended(List<Round> rounds, Round.State how) {
    return rounds.stream().filter(round -> round.state() == how).toList();
  }

  private static String outcomes(List<Round> rounds) {
    return "%d won, %d caught, %d out of turns"
        .formatted(
            ended(rounds, Round.State.WON).size(),
            ended(rounds, Round.State.CAUGHT).size(),
            ended(rounds, Round.State.OUT_OF_TURNS).size());
  }

  /** The players join one by one. Moves are timed once all have joined, but every 503 counts. */
  private void crowd() throws InterruptedException, ExecutionException {
    Instant began = Instant.now();
    Sample moves = new Sample();
    List<Callable<Integer>> players = new ArrayList<>();
    for (int player = 0; player < PLAYERS; player++) {
      Client client = server.client(player);
      Instant joins = began.plus(JOINING.multipliedBy(player).dividedBy(PLAYERS));
      players.add(() -> playInCrowd(client, joins, began.plus(JOINING), moves));
    }
    int refused = 0;
    ExecutorService threads = Executors.newFixedThreadPool(PLAYERS);
    try {
      for (Future<Integer> player : threads.invokeAll(players)) {
        refused += player.get();
      }
    } finally {
      threads.shutdownNow();
    }
    report.row(
        PLAYERS + " players at three moves a second",
        "%s; %d moves a second; %d answers of 503"
            .formatted(moves.medianAnd(95), moves.size() / CROWDED.toSeconds(), refused),
        new Target("no 503", refused == 0).and(Target.within("95%", moves.percentile(95), 150)));
  }

  /** Plays round after round, and returns how many turns were refused. */
  private int playInCrowd(Client client, Instant joins, Instant allJoined, Sample moves)
      throws InterruptedException {
    Instant end = allJoined.plus(CROWDED);
    Round round = Round.arcade(seeds.getAndIncrement());
    int refused = 0;
    for (Instant due = joins;
        due.isBefore(end) && Instant.now().isBefore(end);
        due = due.plus(TURN)) {
      TimeUnit.MILLISECONDS.sleep(Duration.between(Instant.now(), due).toMillis());
      try {
        double millis = round.playTurn(client);
        if (!due.isBefore(allJoined)) {
          moves.add(millis);
        }
      } catch (Client.BusyException busy) {
        refused++;
      }
      if (round.state() != Round.State.PLAYING) {
        round = Round.arcade(seeds.getAndIncrement());
      }
    }
    return refused;
  }
}
