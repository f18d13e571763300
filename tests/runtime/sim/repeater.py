"""A bot that repeats what its side did in the replay that its argument names."""

import itertools
import json
import sys
import zipfile

replay = json.loads(zipfile.ZipFile(sys.argv[1]).read("replay.json"))
start = json.loads(input())
script = {tick: orders for tick, *orders in replay["orders"][start["side"]]}


def by_tick(member):
    runs = replay["commands"][start["side"]].get(member, [])
    values = [value for count, value in zip(runs[::2], runs[1::2]) for _ in range(count)]
    return itertools.chain(values, itertools.repeat(0))


for tick, buy, lane, which in zip(range(replay["ticks"]), *map(by_tick, ("buy", "lane", "which"))):
    if buy == 1:
        script[tick] = [{"buy": "income"}]
    elif buy:
        order = ({"buy": list(start["upgrades"])[1 + which]} if buy == 2 else
                 {"buy": "unit", "unit": list(start["units"])[which]} if buy == 3 else
                 {"buy": "repair", "post": which})
        script[tick] = [order | {"lane": start["lanes"][lane]["name"]}]

for line in sys.stdin:
    now = json.loads(line)["tick"]
    wait = min((tick for tick in script if tick > now), default=now + 9999) - now
    print(json.dumps({"tick": now, "orders": script.get(now, []), "wait": wait}), flush=True)
