"""A starter bot for the lane game. It builds up its income, counters the enemy's units, and then
strengthens its own.

    oddtown-sim map.tmx --blue 'bot:python3 lanes_bot.py' --yellow random --seeds 1..10
"""

import json
import sys
from typing import Any

Json = dict[str, Any]


def edge(units: Json, own: str, enemy: str) -> float:
    """Above 1 if our kind of unit beats theirs in a duel."""
    def power(unit: str, target: str) -> float:
        kind = units[unit]
        blows = kind["damage"] * kind["against"][target] / kind["attack_time"]
        return float(blows * kind["hit_points"] / kind["spawn_time"]) + 1
    return power(own, enemy) / power(enemy, own)


def worth(offer: Json, seen: Json, units: Json) -> float:
    """How much we want it, for what it costs."""
    if offer["buy"] == "income":
        return 10 if seen["you"]["income_level"] < 4 else 0
    lane = next(lane for lane in seen["lanes"] if lane["name"] == offer["lane"])
    own, enemy = lane["you"]["makes"], lane["enemy"]["makes"]
    if offer["buy"] == "repair":
        post = lane["you"]["posts"][offer["post"]]
        return 20 if post["kind"] == "factory" and post["health"] == 0 else 0
    if offer["buy"] == "unit":
        is_losing = enemy and edge(units, own, enemy) < 0.8
        return 5 if is_losing and edge(units, offer["unit"], enemy) > 1.2 else 0
    strengthens = offer["buy"] in ("damage", "hit_points", "spawn_time")
    return 100 / float(offer["price"]) if strengthens else 0


def decide(seen: Json, start: Json) -> Json:
    if not seen["offers"]:
        return {}
    best = max(seen["offers"], key=lambda offer: worth(offer, seen, start["units"]))
    if best in seen["legal"]:
        return {"orders": [best], "wait": 1}
    return {"note": f"Saving {best['price']} for {best['buy']}", "wait": 120}


def main() -> None:
    start = json.loads(sys.stdin.readline())
    for line in sys.stdin:
        seen = json.loads(line)
        if seen["type"] == "observation":
            print(json.dumps({"tick": seen["tick"], **decide(seen, start)}), flush=True)


if __name__ == "__main__":
    main()
