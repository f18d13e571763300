"""liboddtown through ctypes. Each struct and prototype follows oddtown.h or oddtown-match.h."""

import ctypes as c
import os
import weakref
from pathlib import Path
from typing import Any, TypeVar

PathLike = str | os.PathLike[str]

lib = c.CDLL(os.environ.get("ODDTOWN_LIBRARY") or str(Path(__file__).with_name("liboddtown.so")))

POINTER, TEXT, SIZE = c.c_void_p, c.c_char_p, c.c_size_t
INT, UINT, SEED, BOOL, REAL = c.c_int32, c.c_uint32, c.c_uint64, c.c_bool, c.c_double
NEW_ARENA = c.CFUNCTYPE(POINTER, SEED, POINTER, POINTER)


class Error(Exception):
    """What the library refuses. The message names the cause."""


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Fault(c.Structure):
    _fields_ = [("code", c.c_int), ("message", TEXT)]


class TownOptions(c.Structure):
    _fields_ = [("struct_size", SIZE), *_fields(TEXT, "topology graph_file style style_file"),
                ("mirrors", REAL),
                *_fields(INT, "quarters quarter_width quarter_height gun_boxes heal_boxes"),
                ("threads", UINT), ("pattern", TEXT), *_fields(INT, "doors reserved")]


class ExportOptions(c.Structure):
    _fields_ = [("struct_size", SIZE), ("format", TEXT), ("quarter", INT), ("threads", UINT),
                *_fields(BOOL, "paths merge portable bake_light no_collision"),
                ("reserved", BOOL * 3)]


class LaneMapOptions(c.Structure):
    _fields_ = [("struct_size", SIZE), *_fields(INT, "lanes width height reserved")]


class Problem(c.Structure):
    _fields_ = [("rule", INT), *_fields(TEXT, "kind message")]


class Step(c.Structure):
    _fields_ = [*_fields(INT, "quarter node gate"), *_fields(REAL, "x y")]


class MatchOptions(c.Structure):
    _fields_ = [("struct_size", SIZE), ("players", TEXT * 4), ("teams", TEXT), ("max_ticks", INT),
                *_fields(BOOL, "steering record"), ("reserved", BOOL * 2)]


class MatchInfo(c.Structure):
    _fields_ = [("game", TEXT), ("seed", SEED), *_fields(SIZE, "n_sides n_features n_actions"),
                ("players", TEXT * 4), ("teams", c.c_int * 4), ("scores", REAL * 4), ("tick", INT),
                ("winner", c.c_int), *_fields(BOOL, "is_over is_stopped")]


class BatchOptions(c.Structure):
    _fields_ = [("struct_size", SIZE), *_fields(POINTER, "match arena"), ("new_arena", NEW_ARENA),
                ("data", POINTER), ("shaping", REAL), ("ticks", INT), ("threads", UINT),
                ("record", BOOL), ("reserved", BOOL * 7)]


class BatchInfo(c.Structure):
    _fields_ = _fields(SIZE, "n_matches n_agents n_features n_actions")


class BatchArrays(c.Structure):
    _fields_ = _fields(POINTER, "actions steering features legal rewards outcomes terminated "
                                "truncated")


# By name: the result, and then the parameters. Those that end in an error are for call().
_PROTOTYPES: dict[str, list[Any]] = {
    "version": [TEXT],
    "seed": [SEED, TEXT],
    "town_generate": [POINTER, SEED, POINTER, POINTER],
    "town_load": [POINTER, TEXT, POINTER],
    "town_save": [BOOL, POINTER, TEXT, POINTER],
    "town_export": [BOOL, POINTER, TEXT, POINTER, POINTER],
    "town_json": [POINTER, POINTER],
    "town_check": [POINTER, POINTER],
    "problem": [c.POINTER(Problem), POINTER, SIZE],
    "town_route": [POINTER, POINTER, INT, INT, INT, INT, POINTER],
    "route_length": [REAL, POINTER],
    "route_step": [c.POINTER(Step), POINTER, SIZE],
    "lane_map_generate": [POINTER, SEED, POINTER, POINTER],
    "lane_map_load": [POINTER, TEXT, POINTER],
    "lane_map_save": [BOOL, POINTER, TEXT, POINTER],
    "arena_open": [POINTER, TEXT, TEXT, TEXT, POINTER],
    "arena_from_town": [POINTER, POINTER, TEXT, POINTER],
    "arena_from_lane_map": [POINTER, POINTER, TEXT, POINTER],
    "arena_share": [POINTER, POINTER],
    "match_start": [POINTER, POINTER, SEED, POINTER, POINTER],
    "match_load": [POINTER, TEXT, POINTER, POINTER],
    "match_copy": [POINTER, POINTER],
    "match_info": [c.POINTER(MatchInfo), POINTER],
    "match_hash": [SEED, POINTER],
    "match_describe": [TEXT, POINTER, c.c_int],
    "match_observe": [TEXT, POINTER, c.c_int],
    "match_result": [TEXT, POINTER],
    "match_encode": [BOOL, POINTER, c.c_int, POINTER, POINTER, POINTER],
    "match_answer": [BOOL, POINTER, c.c_int, TEXT, POINTER],
    "match_act": [BOOL, POINTER, c.c_int, INT, POINTER],
    "match_step": [BOOL, POINTER, INT],
    "match_save": [BOOL, POINTER, TEXT, POINTER],
    "match_save_replay": [BOOL, POINTER, TEXT, POINTER],
    "batch_new": [POINTER, SIZE, POINTER, POINTER],
    "batch_info": [c.POINTER(BatchInfo), POINTER],
    "batch_reset": [BOOL, POINTER, SEED, POINTER, POINTER],
    "batch_step": [BOOL, POINTER, POINTER, POINTER],
    "batch_match": [POINTER, POINTER, SIZE],
    **{f"{kind}_options_init": [None, POINTER, SIZE]
       for kind in "town export lane_map match batch".split()},
    **{f"{kind}_free": [None, POINTER]
       for kind in "error text town problems route lane_map arena match batch".split()},
}
for _name, (_result, *_parameters) in _PROTOTYPES.items():
    _function = getattr(lib, f"oddtown_{_name}")
    _function.restype, _function.argtypes = _result, _parameters


def call(function: Any, *arguments: Any) -> Any:
    """Calls a function that can fail, and raises its error."""
    fault = c.POINTER(Fault)()
    result = function(*arguments, c.byref(fault))
    if fault:
        message = fault.contents.message.decode()
        lib.oddtown_error_free(fault)
        raise Error(message)
    return result


def text(value: PathLike | None) -> bytes | None:
    return None if value is None else os.fsencode(value)


def version() -> str:
    return str(lib.oddtown_version().decode())


def seed_of(seed: int | str) -> int:
    """As the command line reads it, so that words are seeds too."""
    return int(lib.oddtown_seed(str(seed).encode()))


Options = TypeVar("Options", bound=c.Structure)


def options(kind: type[Options], init: Any, **values: Any) -> Options:
    """The library's defaults, with these values laid over them."""
    made = kind()
    init(c.byref(made), c.sizeof(made))
    names = [field[0] for field in kind._fields_[1:] if field[0] != "reserved"]
    for name, value in values.items():
        if name not in names:
            raise TypeError(f"there is no option {name!r}, only: {', '.join(names)}")
        setattr(made, name, text(value) if isinstance(value, (str, os.PathLike)) else value)
        # ctypes would drop the high bits without a word.
        if isinstance(value, int) and getattr(made, name) != value:
            raise ValueError(f"the option {name!r} cannot be {value}")
    return made


class Handle:
    """Owns one of the library's objects, and stands for it in calls."""

    def _own(self, pointer: int, free: Any) -> None:
        if not isinstance(pointer, int):
            raise TypeError(f"a {type(self).__name__} comes from its generate() or load()")
        self._as_parameter_ = POINTER(pointer)
        weakref.finalize(self, free, pointer)

    def __reduce__(self) -> str:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied; "
                        "make it anew where it is needed")
