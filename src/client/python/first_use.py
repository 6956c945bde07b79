"""Uses the service through openapi-generator's `python` client."""

import sys
from enum import Enum

import openapi_client as hopwise
from openapi_client import CubeAddress, PlanRequest, Rule


def say(step: str, *facts: object) -> None:
    print(f"{step}:", *(fact.value if isinstance(fact, Enum) else fact for fact in facts))


def boards(api: hopwise.Hdu3278Api) -> None:
    board = ["GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW"]
    solution = api.solve_board(hopwise.SolveRequest(board=board))
    say("board", solution.distance, solution.notation)
    say("judge", api.judge_boards("\n".join(board)).strip())
    say("board review", api.review_moves(hopwise.VerifyMovesRequest(board=board, moves=solution.moves)).solved_at)
    say("board solutions", api.count_board_solutions(hopwise.BoardSolutionsRequest(board=board)).count)
    say("board picture", api.picture_board(hopwise.BoardPictureRequest(board=board))[:4].decode())


def plans(api: hopwise.QbertApi) -> None:
    plan = api.plan_route(PlanRequest(rows=7), "wait=60")
    say("plan", plan.status, plan.length)
    mid_game = PlanRequest(
        colours=["0", "10", "000"],
        target=["1", "11", "1?1"],
        start=CubeAddress(row=1, col=0),
        discs=[hopwise.Disc(side=hopwise.Side.LEFT, row=2)],
        played="DL",
        avoid=[hopwise.Enemy(hop=0, cube=CubeAddress(row=1, col=0))],
    )
    say("mid-game", api.plan_route(mid_game, "wait=60").notation)
    say("impossible", api.plan_route(PlanRequest(rows=2, rule=Rule.CYCLE), "wait=60").status)
    say("picture", api.picture_pyramid(hopwise.PyramidPictureRequest(rows=3))[:4].decode())
    snake = hopwise.MovingEnemy(path=[CubeAddress(row=2, col=2)], then=hopwise.Then.CHASE, pace=[9])
    chased = api.plan_route(PlanRequest(rows=3, target=["1", "11", "???"], enemies=[snake]), "wait=60")
    say("enemies", chased.length, len(chased.hops[0].enemies))
    trace = api.trace_search(hopwise.SearchTraceRequest(rows=2, weight=2))
    say("trace", trace.length, len(trace.steps))
    ball = hopwise.MovingEnemy(path=[CubeAddress(row=2, col=2)], pace=[1, 2], paceCycle=2, wander=[hopwise.Drift.DL])
    rest = api.verify_route(hopwise.RouteCheckRequest(mayWait=True, enemies=[ball], route="W", seed="monday")).rest
    assert rest.enemies is not None and rest.enemies[0].path[0] is not None
    say("referee", rest.enemies[0].path[0].row, rest.enemies[0].pace_cycle)
    advice = api.choose_move(hopwise.NextMoveRequest(start=CubeAddress(row=4, col=2), enemies=[ball], intended="UL"))
    say("next", len(advice.moves), len(advice.threats))


def game(api: hopwise.QbertApi) -> None:
    played = hopwise.RouteReviewRequest(route="DL UR DL UR DR", rows=2, rule=Rule.ONCE)
    say("review", api.review_route(played).solved_at)
    say("solutions", api.count_routes(hopwise.ShortestRoutesRequest(rows=2, rule=Rule.ONCE)).count)
    drawn = api.draw_puzzles(seed="monday", rule=Rule.ONCE, rows=3, min_length=5, max_length=5)
    batch = api.plan_batch(hopwise.PlanBatchRequest(requests=[drawn.puzzles[0].request]))
    say("random, in a batch", batch.results[0].length)
    say("model", *(line for line in api.export_model(PlanRequest(rows=2)).splitlines() if line == "Minimize"))


def jobs(qbert: hopwise.QbertApi, api: hopwise.JobsApi) -> None:
    request = PlanRequest(rows=3, end=hopwise.CubeAddressOrNull(row=2, col=0), timeLimitMillis=60000)
    early = qbert.plan_route(request, "respond-async")
    say("at once", early.status)
    assert early.job_id is not None
    job = api.get_job(early.job_id, "wait=60")
    say("job", job.state, job.result and job.result.status)
    say("sent again", qbert.plan_route(api.submit_job(PlanRequest(rows=3)).request, "wait=60").length)


def main(url: str) -> None:
    client = hopwise.ApiClient(hopwise.Configuration(host=url))
    qbert = hopwise.QbertApi(client)
    boards(hopwise.Hdu3278Api(client))
    plans(qbert)
    game(qbert)
    jobs(qbert, hopwise.JobsApi(client))
    try:
        qbert.plan_route(PlanRequest(colours=["0", "0"]))
    except hopwise.ApiException as refusal:
        problem = refusal.data
        assert isinstance(problem, hopwise.Problem)
        say("error", problem.status, problem.type, problem.errors[0].pointer)


main(sys.argv[1])
