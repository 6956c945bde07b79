// Uses the service through openapi-generator's `kotlin` client.

import java.io.File
import java.time.Duration
import okhttp3.OkHttpClient
import org.openapitools.client.apis.*
import org.openapitools.client.infrastructure.ClientError
import org.openapitools.client.infrastructure.ClientException
import org.openapitools.client.infrastructure.Serializer
import org.openapitools.client.models.*

fun main(args: Array<String>) {
    // OkHttp gives up after 10 s, which is less than a wait may take.
    val http = OkHttpClient.Builder().readTimeout(Duration.ofSeconds(90)).build()
    val qbert = QbertApi(args[0], http)
    boards(Hdu3278Api(args[0], http))
    plans(qbert)
    game(qbert)
    jobs(qbert, JobsApi(args[0], http))
    try {
        qbert.planRoute(PlanRequest(colours = listOf("0", "0")))
    } catch (refusal: ClientException) {
        val body = (refusal.response as ClientError<*>).body as String
        val problem = Serializer.moshi.adapter(Problem::class.java).fromJson(body)!!
        say("error", problem.status, problem.type, problem.errors[0].pointer)
    }
}

fun boards(api: Hdu3278Api) {
    val board = listOf("GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW")
    val solution = api.solveBoard(SolveRequest(board))
    say("board", solution.distance, solution.notation)
    say("judge", api.judgeBoards(board.joinToString("\n")).trim())
    say("board review", api.reviewMoves(VerifyMovesRequest(board, solution.moves)).solvedAt)
    say("board solutions", api.countBoardSolutions(BoardSolutionsRequest(board)).count)
    say("board picture", start(api.pictureBoard(BoardPictureRequest(board))))
}

fun plans(api: QbertApi) {
    val plan = api.planRoute(PlanRequest(rows = 7), "wait=60")
    say("plan", plan.status, plan.length)
    val midGame = PlanRequest(
        colours = listOf("0", "10", "000"),
        target = listOf("1", "11", "1?1"),
        start = CubeAddress(row = 1, col = 0),
        discs = listOf(Disc(Side.LEFT, row = 2)),
        played = "DL",
        avoid = listOf(Enemy(hop = 0, cube = CubeAddress(row = 1, col = 0))),
    )
    say("mid-game", api.planRoute(midGame, "wait=60").notation)
    say("impossible", api.planRoute(PlanRequest(rows = 2, rule = Rule.CYCLE), "wait=60").status)
    say("picture", start(api.picturePyramid(PyramidPictureRequest(rows = 3))))
    val snake = MovingEnemy(path = listOf(CubeAddress(row = 2, col = 2)), then = Then.CHASE, pace = listOf(9))
    val chased = api.planRoute(PlanRequest(rows = 3, target = listOf("1", "11", "???"), enemies = listOf(snake)), "wait=60")
    say("enemies", chased.length, chased.hops[0].enemies.size)
    val trace = api.traceSearch(SearchTraceRequest(rows = 2, weight = 2))
    say("trace", trace.length, trace.steps.size)
    val ball = MovingEnemy(path = listOf(CubeAddress(row = 2, col = 2)), pace = listOf(1, 2), paceCycle = 2, wander = listOf(Drift.DL))
    val rest = api.verifyRoute(RouteCheckRequest(mayWait = true, enemies = listOf(ball), route = "W", seed = "monday")).rest
    say("referee", rest.enemies?.first()?.path?.first()?.row, rest.enemies?.first()?.paceCycle)
    val next = api.chooseMove(NextMoveRequest(start = CubeAddress(row = 4, col = 2), enemies = listOf(ball), intended = "UL"))
    say("next", next.moves.size, next.threats.size)
}

fun game(api: QbertApi) {
    say("review", api.reviewRoute(RouteReviewRequest("DL UR DL UR DR", rows = 2, rule = Rule.ONCE)).solvedAt)
    say("solutions", api.countRoutes(ShortestRoutesRequest(rows = 2, rule = Rule.ONCE)).count)
    val drawn = api.drawPuzzles(seed = "monday", rule = Rule.ONCE, rows = 3, minLength = 5, maxLength = 5)
    say("random, in a batch", api.planBatch(PlanBatchRequest(listOf(drawn.puzzles[0].request))).results[0].length)
    say("model", Regex("Minimize").find(api.exportModel(PlanRequest(rows = 2)))?.value)
}

fun jobs(qbert: QbertApi, api: JobsApi) {
    val request = PlanRequest(rows = 3, end = CubeAddressOrNull(2, 0), timeLimitMillis = 60000)
    val early = qbert.planRoute(request, "respond-async")
    say("at once", early.status)
    val job = api.getJob(early.jobId!!, "wait=60")
    say("job", job.state, job.result?.status)
    say("sent again", qbert.planRoute(api.submitJob(PlanRequest(rows = 3)).request, "wait=60").length)
}

fun start(picture: File) = picture.readText().take(4).also { picture.delete() }

fun say(step: String, vararg facts: Any?) = println("$step: ${facts.joinToString(" ")}")
