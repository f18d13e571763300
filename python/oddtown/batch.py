"""Many matches that are stepped in one call, into NumPy's arrays."""

import ctypes
from typing import Any, Callable

import numpy as np
from numpy.typing import ArrayLike

from . import _library as library
from ._library import Handle, PathLike, call, lib, options, seed_of
from .match import Map, Match, arena_of, match_options

STEERING = ("forward", "right", "turn", "run", "fire", "act", "change_gun")


class Batch(Handle):
    """Matches that begin again when they end. Each side that "caller" plays has a row in the arrays
    features, legal, rewards, outcomes, terminated and truncated, which each call overwrites.

    `maps` is one map, or a function from a match's seed to its map. The choices are a Match's.
    """

    def __init__(self, maps: Map | Callable[[int], Map], size: int, *, ticks: int = 15,
                 shaping: float = 0, threads: int = 1, rules: PathLike | None = None,
                 record: bool = False, **choices: Any) -> None:
        faults: list[BaseException] = []

        def new_arena(seed: int, data: Any, error: Any) -> Any:
            # No exception can pass through the library.
            try:
                return lib.oddtown_arena_share(arena or arena_of(maps(seed), rules))  # type: ignore
            except BaseException as fault:
                faults.append(fault)
                return None

        arena = None if callable(maps) else arena_of(maps, rules)
        match = match_options(**choices)
        self._faults, self._new_arena = faults, library.NEW_ARENA(new_arena)
        chosen = options(library.BatchOptions, lib.oddtown_batch_options_init, ticks=ticks,
                         shaping=shaping, threads=threads, record=record,
                         match=ctypes.addressof(match), new_arena=self._new_arena)
        self._own(self._call(lib.oddtown_batch_new, size, ctypes.byref(chosen)),
                  lib.oddtown_batch_free)

        info = lib.oddtown_batch_info(self).contents
        rows = info.n_agents
        self.steering = bool(match.steering)
        self.features = np.zeros((rows, info.n_features), np.float32)
        self.legal = np.zeros((rows, info.n_actions), np.bool_)
        self.rewards, self.outcomes = np.zeros((2, rows), np.float32)
        self.terminated, self.truncated = np.zeros((2, rows), np.bool_)
        self._actions = (np.zeros((rows, len(STEERING)), np.float32) if self.steering
                         else np.zeros(rows, np.int32))
        self._held = [self.features, self.legal, self.rewards, self.outcomes, self.terminated,
                      self.truncated]
        given = self._actions.ctypes.data
        self._arrays = ctypes.byref(library.BatchArrays(
            *((None, given) if self.steering else (given, None)),
            *(array.ctypes.data for array in self._held)))

    def _call(self, function: Any, *arguments: Any) -> Any:
        try:
            return call(function, *arguments)
        except library.Error:
            if self._faults:
                raise self._faults.pop() from None
            raise

    def reset(self, seed: int | str = 1) -> None:
        """Begins matches with the seeds from this one on."""
        self._call(lib.oddtown_batch_reset, self, seed_of(seed), self._arrays)

    def step(self, actions: ArrayLike) -> None:
        """Takes an action for each row, or with steering a row of STEERING for each."""
        np.copyto(self._actions, np.reshape(actions, self._actions.shape))
        self._call(lib.oddtown_batch_step, self, self._arrays)

    def match(self, index: int = 0) -> Match:
        """A copy of one of the matches."""
        pointer = lib.oddtown_batch_match(self, index)
        if not pointer:
            raise IndexError(f"the batch has no match {index}")
        return Match._copy_of(pointer)
