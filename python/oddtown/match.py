"""Arenas, and matches that are played one at a time."""

import ctypes
import json
from typing import Any

from . import _library as library
from ._library import Handle, PathLike, call, lib, options, seed_of, text
from .maps import LaneMap, Town

SIDES = ("blue", "yellow", "red", "green")


class Arena(Handle):
    """A sound map with its rules, for any number of matches.

    The source is a map, or the path of a map, a pack or a project. `name` picks a pack's map, and
    `rules` is a folder of rule files.
    """

    def __init__(self, source: Town | LaneMap | PathLike, name: str | None = None,
                 rules: PathLike | None = None) -> None:
        if isinstance(source, Town):
            pointer = call(lib.oddtown_arena_from_town, source, text(rules))
        elif isinstance(source, LaneMap):
            pointer = call(lib.oddtown_arena_from_lane_map, source, text(rules))
        else:
            pointer = call(lib.oddtown_arena_open, text(source), text(name), text(rules))
        self._own(pointer, lib.oddtown_arena_free)


Map = Arena | Town | LaneMap | PathLike


def arena_of(source: Map, rules: PathLike | None = None) -> Arena:
    return source if isinstance(source, Arena) else Arena(source, rules=rules)


def match_options(**choices: Any) -> library.MatchOptions:
    for name in choices.keys() - {*SIDES, "teams", "max_ticks", "steering", "record"}:
        raise TypeError(f"there is no choice {name!r}; docs/learning.md lists them")
    if isinstance(choices.get("teams"), (list, tuple)):
        choices["teams"] = ",".join("+".join(team) for team in choices["teams"])
    players = tuple(text(choices.pop(side, None)) for side in SIDES)
    return options(library.MatchOptions, lib.oddtown_match_options_init, players=players, **choices)


class Match(Handle):
    """A match of either game.

    The choices are blue, yellow, red and green, each an AI or "caller"; and teams, max_ticks,
    steering and record, as in OddtownMatchOptions. Unless they say otherwise, you play blue.
    """

    def __init__(self, source: Map, seed: int | str = 1, **choices: Any) -> None:
        chosen = ctypes.byref(match_options(**choices))
        self._adopt(call(lib.oddtown_match_start, arena_of(source), seed_of(seed), chosen))

    def _adopt(self, pointer: int) -> "Match":
        self._own(pointer, lib.oddtown_match_free)
        self._info = lib.oddtown_match_info(pointer).contents
        return self

    @classmethod
    def load(cls, path: PathLike, **choices: Any) -> "Match":
        """From an .oddsave. Any players that are named take the place of the saved ones."""
        chosen = ctypes.byref(match_options(**choices))
        return cls.__new__(cls)._adopt(call(lib.oddtown_match_load, text(path), chosen))

    @classmethod
    def _copy_of(cls, match: Any) -> "Match":
        return cls.__new__(cls)._adopt(lib.oddtown_match_copy(match))

    def copy(self) -> "Match":
        """One that goes on as this one would, AIs included."""
        return self._copy_of(self)

    __copy__ = copy

    def __deepcopy__(self, memo: Any) -> "Match":
        return self.copy()

    @property
    def game(self) -> str:
        """Either "town" or "lanes"."""
        return str(self._info.game.decode())

    @property
    def sides(self) -> tuple[str, ...]:
        return SIDES[:self._info.n_sides]

    @property
    def tick(self) -> int:
        return int(self._info.tick)

    @property
    def scores(self) -> dict[str, float]:
        return dict(zip(self.sides, self._info.scores))

    @property
    def is_over(self) -> bool:
        """By the rules, or by max_ticks."""
        return bool(self._info.is_over or self._info.is_stopped)

    @property
    def winner(self) -> str | None:
        """The first side of the team that has won."""
        return SIDES[self._info.winner] if self._info.winner >= 0 else None

    @property
    def hash(self) -> int:
        return int(lib.oddtown_match_hash(self))

    def _side(self, side: str) -> int:
        if side not in self.sides:
            raise ValueError(f"the match has no side {side!r}, only: {', '.join(self.sides)}")
        return SIDES.index(side)

    def describe(self, side: str = "blue") -> dict[str, Any]:
        """The map and the rules, as a bot's first line has them."""
        return dict(json.loads(lib.oddtown_match_describe(self, self._side(side))))

    def observe(self, side: str = "blue") -> dict[str, Any]:
        """A bot's observation. Its "legal" lists the orders that can be given."""
        return dict(json.loads(lib.oddtown_match_observe(self, self._side(side))))

    def result(self) -> dict[str, Any]:
        """The line of `oddtown-sim --json`."""
        return dict(json.loads(lib.oddtown_match_result(self)))

    def encode(self, side: str = "blue") -> tuple[list[float], list[bool]]:
        """The features, and for each action whether it is legal, as the environments have them."""
        features = (ctypes.c_float * self._info.n_features)()
        legal = (ctypes.c_bool * self._info.n_actions)()
        call(lib.oddtown_match_encode, self, self._side(side), features, legal)
        return list(features), list(legal)

    def answer(self, answer: dict[str, Any] | None = None, side: str = "blue",
               **members: Any) -> None:
        """Gives a bot's answer for the next tick, whole or as orders=[...] or steer={...}."""
        line = json.dumps((answer or {}) | members)
        call(lib.oddtown_match_answer, self, self._side(side), line.encode())

    def act(self, action: int, side: str = "blue") -> None:
        """Gives an order for the next tick by its index."""
        call(lib.oddtown_match_act, self, self._side(side), _clamp(action))

    def step(self, ticks: int = 1) -> bool:
        """Plays so many ticks, of which a second has 60. Returns whether the match goes on."""
        return bool(lib.oddtown_match_step(self, _clamp(ticks)))

    def save(self, path: PathLike) -> None:
        call(lib.oddtown_match_save, self, text(path))

    def save_replay(self, path: PathLike) -> None:
        call(lib.oddtown_match_save_replay, self, text(path))


def _clamp(number: int) -> int:
    return max(-2**31, min(number, 2**31 - 1))
