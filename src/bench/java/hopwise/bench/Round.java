package hopwise.bench;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemy;
import hopwise.qbert.Pace;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.web.position.EnemyField;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One life in the arcade. {@code /qbert/next} chooses each move with its default budget, and {@code
 * /qbert/verify} is the referee, which makes the enemies' choices from a seed.
 *
 * <p>The pyramid is fresh and has two discs, and Q*bert may wait. An enemy is sent in the third
 * turn, and then every 6 to 10 turns. It is Coily's egg if there is no egg or snake, and otherwise
 * a ball or a climber. It comes onto the board three turns after it was sent.
 */
final class Round {
  private static final int ARCADE_ROWS = 7;
  private static final int ARCADE_TURNS = 300;
  private static final int ENTRY_TURNS = 3;
  private static final double CLIMBERS = 0.4;
  private static final List<Drift> FALLING = List.of(Drift.DL, Drift.DR);

  /** How a round stands. */
  enum State {
    PLAYING,
    WON,
    CAUGHT,
    OUT_OF_TURNS
  }

  private final int seed;
  private final Random random;
  private final Puzzle fresh;
  private final int mostTurns;
  private final double climbers;
  private final Pace pace;

  private ObjectNode position;
  private String intended = "";
  private State state = State.PLAYING;
  private int turns;
  private int nextArrival = 2;

  private Round(Puzzle fresh, int seed, int mostTurns, double climbers) {
    this.seed = seed;
    this.fresh = fresh;
    this.mostTurns = mostTurns;
    this.climbers = climbers;
    random = RandomPuzzles.random(seed);
    // Under each rule, the enemies of every other round move in two turns of three, not one of two.
    pace =
        seed % 2 == 0
            ? Pace.of(List.of(ENTRY_TURNS, 2), 1)
            : Pace.of(List.of(ENTRY_TURNS, 2, 1), 2);
    List<Disc> discs = Levels.discs(fresh.colours().height(), random);
    position = Client.request(fresh.withDiscs(discs).withWaiting(true));
  }

  /** A round on 7 rows, whose rule goes round with the seed. */
  static Round arcade(int seed) {
    return new Round(Positions.fresh(ARCADE_ROWS, seed), seed, ARCADE_TURNS, CLIMBERS);
  }

  /** A round of {@code ONCE} with a snake and balls, which may last four turns for each cube. */
  static Round large(int rows, int seed) {
    Puzzle fresh = Puzzle.fresh(Rule.ONCE, rows);
    return new Round(fresh, seed, 4 * fresh.colours().cubes().size(), 0);
  }

  /** The pyramid without discs or enemies, whose shortest route is par. */
  Puzzle fresh() {
    return fresh;
  }

  State state() {
    return state;
  }

  int turns() {
    return turns;
  }

  /**
   * Plays one turn, and returns the milliseconds that choosing the move took. If a request is
   * refused, the turn can be played again.
   */
  double playTurn(Client client) {
    if (turns == nextArrival) {
      sendEnemy();
      nextArrival += random.nextInt(6, 11);
    }
    Client.Answer advice =
        client.post("/qbert/next", position.deepCopy().put("intended", intended));
    JsonNode next = advice.json();
    if (next.hasNonNull("direction")) {
      move(client, next.get("direction").asString());
      intended = next.get("intended").asString().replaceFirst("\\S+ ?", "");
    } else {
      state = State.CAUGHT;
    }
    return advice.millis();
  }

  private void move(Client client, String direction) {
    ObjectNode request = position.deepCopy().put("seed", seed + "-" + turns);
    request.putArray("route").add(direction);
    JsonNode verdict = client.post("/qbert/verify", request).json();
    position = (ObjectNode) verdict.get("rest");
    turns++;
    if (!verdict.get("legal").asBoolean()) {
      state = State.CAUGHT;
    } else if (verdict.get("solved").asBoolean()) {
      state = State.WON;
    } else if (turns == mostTurns) {
      state = State.OUT_OF_TURNS;
    }
  }

  private void sendEnemy() {
    ArrayNode enemies = position.withArrayProperty("enemies");
    // All earlier enemies have come on by now, so one that is off the board has gone.
    enemies.removeIf(enemy -> enemy.at("/path/0/row").intValue() == Levels.OFF_BOARD.row());
    if (enemies.size() < Enemy.MOST) {
      boolean hasCoily =
          enemies.valueStream().anyMatch(enemy -> enemy.get("then").asString().equals("CHASE"));
      Enemy newcomer = hasCoily ? ballOrClimber() : falling(Enemy.Then.CHASE);
      JsonNode field = JsonMapper.shared().valueToTree(EnemyField.of(List.of(newcomer)).get(0));
      enemies.add(field);
    }
  }

  private Enemy ballOrClimber() {
    if (random.nextDouble() >= climbers) {
      return falling(Enemy.Then.LEAVE);
    }
    int bottom = fresh.colours().height() - 1;
    return random.nextBoolean()
        ? wanderer(new Cube(bottom, bottom), List.of(Drift.L, Drift.UL), Enemy.Then.LEAVE)
        : wanderer(new Cube(bottom, 0), List.of(Drift.R, Drift.UR), Enemy.Then.LEAVE);
  }

  private Enemy falling(Enemy.Then then) {
    return wanderer(new Cube(1, random.nextInt(2)), FALLING, then);
  }

  private Enemy wanderer(Cube entry, List<Drift> wander, Enemy.Then then) {
    return new Enemy(List.of(Levels.OFF_BOARD, entry), then, pace, null, wander);
  }
}
