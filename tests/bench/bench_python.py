"""As bench-library.c, through Gymnasium's vector environments."""

import time

import gymnasium
import numpy as np

import oddtown.envs  # noqa: F401

MATCHES, SECONDS = 64, 3


def measure(game, source, ticks):
    envs = gymnasium.make_vec(f"oddtown/{game}-v0", MATCHES, map=source, ticks=ticks)
    random, waits = np.random.default_rng(1), np.zeros(MATCHES, int)
    _, info = envs.reset(seed=1)
    start, played = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        choices = (random.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
        for tick in range(0, 60, ticks):
            *_, info = envs.step(waits if tick else choices)
        played += 60 * MATCHES
    return played / (time.process_time() - start)


print("game   map  ticks a second, observed at each tick  at every 15th")
for game, kind in ("Lanes", oddtown.LaneMap), ("Town", oddtown.Town):
    for seed in range(7001, 7004):
        each, fifteenth = (measure(game, kind.generate(seed), ticks) for ticks in (1, 15))
        print(f"{game:5} {seed} {each:38.0f} {fifteenth:14.0f}")
