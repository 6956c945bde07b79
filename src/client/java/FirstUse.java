import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.Hdu3278Api;
import org.openapitools.client.api.JobsApi;
import org.openapitools.client.api.QbertApi;
import org.openapitools.client.model.BoardPictureRequest;
import org.openapitools.client.model.BoardSolutionsRequest;
import org.openapitools.client.model.CubeAddress;
import org.openapitools.client.model.CubeAddressOrNull;
import org.openapitools.client.model.Disc;
import org.openapitools.client.model.Drift;
import org.openapitools.client.model.Enemy;
import org.openapitools.client.model.Job;
import org.openapitools.client.model.MovingEnemy;
import org.openapitools.client.model.NextMoveRequest;
import org.openapitools.client.model.PlanBatchRequest;
import org.openapitools.client.model.PlanOrJob;
import org.openapitools.client.model.PlanRequest;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.PyramidPictureRequest;
import org.openapitools.client.model.RouteCheckRequest;
import org.openapitools.client.model.RouteReviewRequest;
import org.openapitools.client.model.Rule;
import org.openapitools.client.model.SearchTraceRequest;
import org.openapitools.client.model.ShortestRoutesRequest;
import org.openapitools.client.model.Side;
import org.openapitools.client.model.SolveRequest;
import org.openapitools.client.model.Then;
import org.openapitools.client.model.VerifyMovesRequest;

/** Uses the service through openapi-generator's {@code java} client. */
public final class FirstUse {
  private FirstUse() {}

  public static void main(String[] args) throws ApiException, IOException {
    ApiClient client = new ApiClient().setBasePath(args[0]).setReadTimeout(90_000);
    QbertApi qbert = new QbertApi(client);
    boards(new Hdu3278Api(client));
    plans(qbert);
    game(qbert);
    jobs(qbert, new JobsApi(client));
    try {
      qbert.planRoute(new PlanRequest().colours(List.of("0", "0")), null, null);
    } catch (ApiException refusal) {
      Problem problem = Problem.fromJson(refusal.getResponseBody());
      say("error", problem.getStatus(), problem.getType(), problem.getErrors().get(0).getPointer());
    }
  }

  private static void boards(Hdu3278Api api) throws ApiException, IOException {
    List<String> board = List.of("GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW");
    var solution = api.solveBoard(new SolveRequest().board(board));
    say("board", solution.getDistance(), solution.getNotation());
    say("judge", api.judgeBoards(String.join("\n", board)).strip());
    var attempt = new VerifyMovesRequest().board(board).moves(solution.getMoves());
    say("board review", api.reviewMoves(attempt).getSolvedAt());
    say(
        "board solutions",
        api.countBoardSolutions(new BoardSolutionsRequest().board(board)).getCount());
    say("board picture", start(api.pictureBoard(new BoardPictureRequest().board(board))));
  }

  private static void plans(QbertApi api) throws ApiException, IOException {
    PlanOrJob plan = api.planRoute(new PlanRequest().rows(7), "wait=60", null);
    say("plan", plan.getStatus(), plan.getLength());
    PlanRequest midGame =
        new PlanRequest()
            .colours(List.of("0", "10", "000"))
            .target(List.of("1", "11", "1?1"))
            .start(new CubeAddress().row(1).col(0))
            .addDiscsItem(new Disc().side(Side.LEFT).row(2))
            .played("DL")
            .addAvoidItem(new Enemy().hop(0).cube(new CubeAddress().row(1).col(0)));
    say("mid-game", api.planRoute(midGame, "wait=60", null).getNotation());
    say(
        "impossible",
        api.planRoute(new PlanRequest().rows(2).rule(Rule.CYCLE), "wait=60", null).getStatus());
    say("picture", start(api.picturePyramid(new PyramidPictureRequest().rows(3))));
    var snake =
        new MovingEnemy()
            .addPathItem(new CubeAddress().row(2).col(2))
            .then(Then.CHASE)
            .addPaceItem(9);
    PlanOrJob chased =
        api.planRoute(
            new PlanRequest().rows(3).target(List.of("1", "11", "???")).addEnemiesItem(snake),
            "wait=60",
            null);
    say("enemies", chased.getLength(), chased.getHops().get(0).getEnemies().size());
    var trace = api.traceSearch(new SearchTraceRequest().rows(2).weight(2));
    say("trace", trace.getLength(), trace.getSteps().size());
    var ball =
        new MovingEnemy()
            .addPathItem(new CubeAddress().row(2).col(2))
            .pace(List.of(1, 2))
            .paceCycle(2)
            .addWanderItem(Drift.DL);
    var turn = new RouteCheckRequest().mayWait(true).addEnemiesItem(ball).route("W").seed("monday");
    MovingEnemy moved = api.verifyRoute(turn).getRest().getEnemies().get(0);
    say("referee", moved.getPath().get(0).getRow(), moved.getPaceCycle());
    var asked = new NextMoveRequest().start(new CubeAddress().row(4).col(2)).addEnemiesItem(ball);
    var next = api.chooseMove(asked.intended("UL"));
    say("next", next.getMoves().size(), next.getThreats().size());
  }

  private static void game(QbertApi api) throws ApiException {
    var game = new RouteReviewRequest().rows(2).rule(Rule.ONCE).route("DL UR DL UR DR");
    say("review", api.reviewRoute(game).getSolvedAt());
    say(
        "solutions",
        api.countRoutes(new ShortestRoutesRequest().rows(2).rule(Rule.ONCE)).getCount());
    var drawn =
        api.drawPuzzles(
            "monday", 1, Rule.ONCE, null, 3, null, null, 5, 5, null, null, null, null, null, null,
            null, null);
    var batch = new PlanBatchRequest().addRequestsItem(drawn.getPuzzles().get(0).getRequest());
    say("random, in a batch", api.planBatch(batch).getResults().get(0).getLength());
    say("model", api.exportModel(new PlanRequest().rows(2)).contains("Minimize") ? "Minimize" : "");
  }

  private static void jobs(QbertApi qbert, JobsApi api) throws ApiException {
    PlanRequest request =
        new PlanRequest()
            .rows(3)
            .end(new CubeAddressOrNull().row(2).col(0))
            .timeLimitMillis(60_000L);
    PlanOrJob early = qbert.planRoute(request, "respond-async", null);
    say("at once", early.getStatus());
    Job job = api.getJob(early.getJobId(), "wait=60");
    say("job", job.getState(), job.getResult().getStatus());
    Job small = api.submitJob(new PlanRequest().rows(3), null);
    say("sent again", qbert.planRoute(small.getRequest(), "wait=60", null).getLength());
  }

  private static String start(File picture) throws IOException {
    String svg = Files.readString(picture.toPath(), UTF_8);
    Files.delete(picture.toPath());
    return svg.substring(0, 4);
  }

  private static void say(String step, Object... facts) {
    System.out.println(
        step + ": " + String.join(" ", Stream.of(facts).map(String::valueOf).toList()));
  }
}
