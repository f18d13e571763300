"""Runs the case that its argument names. It prints only why it must be skipped."""

import contextlib
import copy
import importlib.util
import io
import json
import pathlib
import re
import sys
import unittest
import warnings

import oddtown

raises = unittest.TestCase().assertRaisesRegex


def needs(package):
    if not importlib.util.find_spec(package):
        print(f"{package} is not installed")
        sys.exit()


def towns():
    town = oddtown.Town.generate("harbour", quarters=3, topology="ring", doors=0)
    town.save("t.town.json")
    assert oddtown.Town.load("t.town.json").data == town.data == json.load(open("t.town.json"))
    assert len(town.data["quarters"]) == 3 and town.problems() == []
    start, goal = [(q["id"], q["gates"][0]["node"]) for q in town.data["quarters"][:2]]
    route = town.route(start, goal)
    assert (route["steps"][-1]["quarter"], route["steps"][-1]["node"]) == goal
    town.export("t.graphml", paths=True)
    assert "<edge" in open("t.graphml").read()
    with raises(oddtown.Error, "spiral"):
        oddtown.Town.generate(1, topology="spiral")
    with raises(TypeError, "no option 'quartres'"):
        oddtown.Town.generate(1, quartres=3)
    with raises(ValueError, "cannot be"):
        oddtown.Town.generate(1, quarters=2**32 + 3)


def matches():
    match = oddtown.Match(oddtown.Town.generate(2, quarters=3), 5, yellow="idle", red="idle",
                          teams=[["yellow", "red"]])
    assert match.sides == ("blue", "yellow", "red")
    assert match.describe("red")["allies"] == ["yellow"]
    while match.scores["blue"] < 2:
        match.answer({"orders": match.observe()["legal"][:1]})
        with raises(oddtown.Error, "step first"):
            match.save("m.oddsave")
        assert match.step(120)
    match.save("m.oddsave")
    with raises(oddtown.Error, "is not a replay"):
        match.save_replay("m.oddsave")
    others = [copy.deepcopy(match), oddtown.Match.load("m.oddsave")]
    for each in [match, *others]:
        each.step(300)
    assert {each.hash for each in others} == {match.hash} == {int(match.result()["hash"], 16)}
    assert match.encode()[1][0] and match.winner is None
    with raises(ValueError, "no side 'green'"):
        match.observe("green")


def batches():
    needs("numpy")
    from oddtown.batch import Batch
    batch = Batch(lambda seed: oddtown.LaneMap.generate(seed, lanes=1), 2, ticks=10**6,
                  yellow="fuzzy")
    batch.reset(7)
    batch.step([0, 0])
    assert batch.terminated.all() and list(batch.rewards) == [-1, -1]
    assert batch.match(1).result()["seed"] == "8"
    with raises(oddtown.Error, "action 999"):
        batch.step([0, 999])
    with raises(ZeroDivisionError, ""):
        Batch(lambda seed: 1 / 0, 1)


def check_env():
    needs("gymnasium")
    import gymnasium
    import gymnasium.utils.env_checker
    warnings.simplefilter("error")
    for name, choices in [("Lanes", {}), ("Lanes", {"new_maps": True, "side": "yellow"}),
                          ("Town", {"new_maps": True}), ("Town", {"steering": True})]:
        env = gymnasium.make(f"oddtown.envs:oddtown/{name}-v0", **choices)
        gymnasium.utils.env_checker.check_env(env.unwrapped)
    with raises(ValueError, "not for the game"):
        gymnasium.make("oddtown/Town-v0", map=oddtown.LaneMap.generate(1))


def vector_envs():
    needs("gymnasium")
    import gymnasium
    name, choices = "oddtown.envs:oddtown/Town-v0", {"new_maps": True, "max_episode_steps": 3}
    choices["record"] = True
    envs, single = gymnasium.make_vec(name, 2, **choices), gymnasium.make(name, **choices)
    first, _ = envs.reset(seed=3)
    assert envs.observation_space.contains(first) and (single.reset(seed=4)[0] == first[1]).all()
    for _ in range(3):
        features, _, _, truncated, info = envs.step([0, 6])
        assert (single.step(6)[0] == features[1]).all()
    assert truncated.all() and info["action_mask"].shape == (2, envs.single_action_space.n)
    envs.match().save_replay("e.oddreplay")
    old_map = envs.match().result()["map_hash"]
    assert not envs.step([0, 0])[3].any() and envs.match().result()["map_hash"] != old_map


def manual():
    needs("gymnasium")
    page = pathlib.Path(__file__).parents[2].joinpath("docs/learning.md").read_text("utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.S)), {})
    assert printed.getvalue().endswith("\nblue\n") and pathlib.Path("mine.oddreplay").exists()


globals()[sys.argv[1]]()
