"""Gymnasium environments for both games. Importing this registers "oddtown/Lanes-v0" and
"oddtown/Town-v0", for gymnasium.make() and gymnasium.make_vec()."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space

from .batch import Batch
from .maps import LaneMap, Town
from .match import SIDES, Map, Match

Info = dict[str, Any]


def _new_batch(size: int, game: str, *, map: Map | None = None, new_maps: bool = False,
               map_options: Info | None = None, side: str = "blue", opponent: str = "random",
               render_mode: None = None, ticks: int = 15, max_episode_steps: int | None = None,
               **choices: Any) -> Batch:
    if side not in SIDES:
        raise ValueError(f"side is one of {SIDES}")
    if side in choices:
        raise ValueError(f"you play {side}, so it takes no AI")
    if render_mode is not None:
        raise ValueError("there is no render_mode; to watch a match, make the environment with "
                         "record=True, and call env.unwrapped.match().save_replay(path)")
    if map is not None and new_maps:
        raise ValueError("map and new_maps do not go together")
    if max_episode_steps:
        choices.setdefault("max_ticks", max_episode_steps * ticks)

    def generate(seed: int) -> Map:
        options = map_options or {}
        if game == "town":
            return Town.generate(seed, **options)
        return LaneMap.generate(seed, **options)

    players: Info = {"blue": opponent, "yellow": opponent, side: "caller"}
    batch = Batch(generate if new_maps else map or generate(1), size, ticks=ticks,
                  **(players | choices))
    if len(batch.rewards) != size:
        raise ValueError('an environment has one side for "caller"; a Batch can have more')
    if batch.match().game != game:
        raise ValueError(f"that map is not for the game {game!r}")
    return batch


def _spaces(batch: Batch) -> tuple[Any, Any]:
    most = np.finfo(np.float32).max
    return (spaces.Box(-most, most, batch.features.shape[1:], np.float32),
            spaces.Box(-1, 1, (len(_STEERING_RANGE),), np.float32) if batch.steering
            else spaces.Discrete(batch.legal.shape[1]))


# What an action of 1 stands for. Turning is in degrees.
_STEERING_RANGE = np.array([1, 1, 45, 1, 1, 1, 1], np.float32)


def _step(batch: Batch, actions: Any) -> None:
    batch.step(np.asarray(actions) * _STEERING_RANGE if batch.steering else actions)


def _first_seed(random: np.random.Generator, seed: int | None) -> int:
    return int(random.integers(2**62)) if seed is None else seed


class Env(gymnasium.Env):  # type: ignore
    """One match at a time. docs/learning.md lists the choices."""

    def __init__(self, game: str, **choices: Any) -> None:
        self._batch = _new_batch(1, game, **choices)
        self.observation_space, self.action_space = _spaces(self._batch)

    def _info(self) -> Info:
        return {"action_mask": self._batch.legal[0].astype(np.int8),
                "outcome": float(self._batch.outcomes[0])}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        super().reset(seed=seed)
        self._batch.reset(_first_seed(self.np_random, seed))
        return self._batch.features[0].copy(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        batch = self._batch
        _step(batch, action)
        return (batch.features[0].copy(), float(batch.rewards[0]), bool(batch.terminated[0]),
                bool(batch.truncated[0]), self._info())

    def action_masks(self) -> Any:
        """The legal actions, where Stable-Baselines3's MaskablePPO looks for them."""
        return self._batch.legal[0].copy()

    def match(self) -> Match:
        """A copy of the match, to look at or to play on."""
        return self._batch.match()


class VectorEnv(gymnasium.vector.VectorEnv):  # type: ignore
    """Many matches in one call. One that has ended begins anew in the next step."""

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __init__(self, game: str, num_envs: int = 1, **choices: Any) -> None:
        self._batch = _new_batch(num_envs, game, **choices)
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = _spaces(self._batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._all = np.ones(num_envs, np.bool_)

    def _info(self) -> Info:
        return {"action_mask": self._batch.legal.astype(np.int8), "_action_mask": self._all.copy(),
                "outcome": self._batch.outcomes.copy(), "_outcome": self._all.copy()}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        if isinstance(seed, list) or (options and "reset_mask" in options):
            raise ValueError("the matches are reset together, with the seeds from one number on")
        super().reset(seed=seed)
        self._batch.reset(_first_seed(self.np_random, seed))
        return self._batch.features.copy(), self._info()

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        batch = self._batch
        _step(batch, actions)
        return (batch.features.copy(), batch.rewards.copy(), batch.terminated.copy(),
                batch.truncated.copy(), self._info())

    def match(self, index: int = 0) -> Match:
        """A copy of one of the matches."""
        return self._batch.match(index)


for _name in "Lanes", "Town":
    gymnasium.register(f"oddtown/{_name}-v0", f"{__name__}:Env", kwargs={"game": _name.lower()},
                       vector_entry_point=f"{__name__}:VectorEnv")
