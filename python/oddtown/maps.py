"""Towns and lane maps."""

import ctypes
import itertools
import json
from functools import cached_property
from typing import Any, Iterator

from . import _library as library
from ._library import Handle, PathLike, call, lib, options, seed_of, text


def _each(function: Any, owner: int) -> Iterator[Any]:
    for pointer in itertools.takewhile(bool, (function(owner, i) for i in itertools.count())):
        yield pointer.contents


class Town(Handle):
    """Made by generate() or load(). It never changes."""

    def __init__(self, pointer: int) -> None:
        self._own(pointer, lib.oddtown_town_free)

    @classmethod
    def generate(cls, seed: int | str, **choices: Any) -> "Town":
        """The choices are the members of OddtownTownOptions, such as quarters=12."""
        chosen = options(library.TownOptions, lib.oddtown_town_options_init, **choices)
        return cls(call(lib.oddtown_town_generate, seed_of(seed), ctypes.byref(chosen)))

    @classmethod
    def load(cls, path: PathLike) -> "Town":
        return cls(call(lib.oddtown_town_load, text(path)))

    def save(self, path: PathLike) -> None:
        call(lib.oddtown_town_save, self, text(path))

    def export(self, path: PathLike, **choices: Any) -> None:
        """Writes .glb, .tmx, .graphml or .dot, with the members of OddtownExportOptions."""
        chosen = options(library.ExportOptions, lib.oddtown_export_options_init, **choices)
        call(lib.oddtown_town_export, self, text(path), ctypes.byref(chosen))

    @cached_property
    def data(self) -> dict[str, Any]:
        """All that its file would hold: "quarters", "links" and the rest."""
        pointer = lib.oddtown_town_json(self)
        source = ctypes.string_at(pointer)
        lib.oddtown_text_free(pointer)
        return dict(json.loads(source))

    def problems(self) -> list[str]:
        """Why it is unsound, if it is."""
        found = lib.oddtown_town_check(self)
        messages = [problem.message.decode() for problem in _each(lib.oddtown_problem, found)]
        lib.oddtown_problems_free(found)
        return messages

    def route(self, start: tuple[int, int], goal: tuple[int, int]) -> dict[str, Any]:
        """The "length" and the "steps" of the shortest way between two (quarter, node) ids."""
        route = call(lib.oddtown_town_route, self, *start, *goal)
        steps = [{"quarter": step.quarter, "node": step.node, "gate": step.gate or None,
                  "at": (step.x, step.y)} for step in _each(lib.oddtown_route_step, route)]
        length = lib.oddtown_route_length(route)
        lib.oddtown_route_free(route)
        return {"length": length, "steps": steps}


class LaneMap(Handle):
    """Made by generate() or load()."""

    def __init__(self, pointer: int) -> None:
        self._own(pointer, lib.oddtown_lane_map_free)

    @classmethod
    def generate(cls, seed: int | str, **choices: Any) -> "LaneMap":
        """The choices are lanes, width and height."""
        chosen = options(library.LaneMapOptions, lib.oddtown_lane_map_options_init, **choices)
        return cls(call(lib.oddtown_lane_map_generate, seed_of(seed), ctypes.byref(chosen)))

    @classmethod
    def load(cls, path: PathLike) -> "LaneMap":
        return cls(call(lib.oddtown_lane_map_load, text(path)))

    def save(self, path: PathLike) -> None:
        call(lib.oddtown_lane_map_save, self, text(path))
