"""Plays one round of Q*bert: /qbert/next chooses each move, and /qbert/verify is the referee.

Usage: python3 bot.py http://localhost:8080 [seed] [milliseconds for each move]
"""

import json
import random
import sys
import urllib.request
from typing import Any


def post(url: str, body: dict[str, Any]) -> Any:
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as answer:
        return json.load(answer)


def newcomer(then: str, col: int) -> dict[str, Any]:
    """It waits off the board for three turns, lands in row 1, and then falls in every second turn."""
    return {"path": [{"row": -1, "col": 0}, {"row": 1, "col": col}], "pace": [3, 2], "wander": ["DL", "DR"], "then": then}


def play(url: str, seed: str = "monday", millis: str = "100") -> str:
    dice, intended = random.Random(seed), ""
    position: dict[str, Any] = {"level": 1, "mayWait": True, "discs": [{"side": "LEFT", "row": 4}, {"side": "RIGHT", "row": 4}]}
    for turn in range(300):
        if turn % 8 == 2:
            # Earlier newcomers have landed by now, so an enemy that is off the board has gone.
            enemies = [enemy for enemy in position.get("enemies", []) if enemy["path"][0]["row"] >= 0]
            has_snake = any(enemy["then"] == "CHASE" for enemy in enemies)
            position["enemies"] = [*enemies, newcomer("LEAVE" if has_snake else "CHASE", dice.randrange(2))]
        advice = post(f"{url}/qbert/next", {**position, "intended": intended, "timeLimitMillis": int(millis)})
        if advice["direction"] is None:
            return f"trapped in turn {turn}"
        move, _, intended = advice["intended"].partition(" ")
        check = post(f"{url}/qbert/verify", {**position, "route": move, "seed": f"{seed}-{turn}"})
        if check["solved"] or not check["legal"]:
            return f"won in {turn + 1} turns" if check["solved"] else f"lost: {check['reason']}"
        position = check["rest"]
    return "out of turns"


if __name__ == "__main__":
    print(play(*sys.argv[1:]))
