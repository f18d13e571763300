"""A starter bot for the town game. It takes the nearest flag, and the boxes that lie on its way.
Its leader finds the way and shoots by itself.

    oddtown-sim town.town.json --blue 'bot:python3 town_bot.py' --yellow random --seeds 1..10
"""

import json
import sys
from typing import Any

Json = dict[str, Any]


def cost(order: Json, you: Json) -> float:
    """In metres, less what the order is worth going out of our way for."""
    if order["order"] == "capture":
        return float(order["metres"])
    if order["order"] == "take" and order["holds"] == "gun" and len(you["bullets"]) < 5:
        return float(order["metres"]) - 150
    if order["order"] == "take" and order["holds"] == "heal" and you["health"] < 60:
        return float(order["metres"]) - 200
    return float("inf")


def decide(seen: Json, flags: dict[int, list[float]]) -> Json:
    you = seen["you"]
    if you["orders"] or not seen["legal"]:
        return {"wait": 30}
    best = min(seen["legal"], key=lambda order: cost(order, you))
    answer: Json = {"orders": [best], "note": f"Next: {best['order']}"}
    if best["order"] == "capture":
        answer["marks"] = [{"quarter": best["quarter"], "at": flags[best["quarter"]],
                            "label": "My next flag"}]
    return answer


def main() -> None:
    start = json.loads(sys.stdin.readline())
    flags = {quarter["id"]: quarter["flag"] for quarter in start["quarters"]}
    for line in sys.stdin:
        seen = json.loads(line)
        if seen["type"] == "observation":
            print(json.dumps({"tick": seen["tick"], **decide(seen, flags)}), flush=True)


if __name__ == "__main__":
    main()
