"""Learns the lane game from nothing, by playing a built-in AI. It needs Gymnasium.

The policy is linear: each action's score is a weighted sum of the features, and it takes the best
legal one. The cross-entropy method trains it: draw many policies round the present one, play a
match with each, and move toward those that did best.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np

import oddtown.envs  # noqa: F401

POLICIES = 128  # in each round
ELITE = 16
TEST_MATCHES = 200


def make(matches: int, opponent: str) -> Any:
    # A choice every five seconds, which is as often as money comes in.
    return gymnasium.make_vec("oddtown/Lanes-v0", matches, opponent=opponent, ticks=300,
                              new_maps=True, shaping=1, threads=0)


def play(envs: Any, policies: Any, seed: int) -> tuple[Any, Any]:
    """One match for each policy. Gives the sums of the rewards, and who won."""
    features, info = envs.reset(seed=seed)
    rewards, won = np.zeros(envs.num_envs), np.zeros(envs.num_envs, bool)
    playing = np.ones(envs.num_envs, bool)
    while playing.any():
        scores = policies[:, 0] + 0.1 * np.einsum("nf,nfa->na", np.tanh(features), policies[:, 1:])
        actions = np.where(info["action_mask"], scores, -np.inf).argmax(axis=1)
        features, reward, terminated, truncated, info = envs.step(actions)
        rewards += reward * playing
        won |= playing & (info["outcome"] > 0)
        playing &= ~(terminated | truncated)
    return rewards, won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opponent", default="random")
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    start = time.monotonic()

    envs, tests = make(POLICIES, options.opponent), make(TEST_MATCHES, options.opponent)
    shape = (1 + envs.single_observation_space.shape[0], envs.single_action_space.n)
    mean, spread = np.zeros(shape), np.ones(shape)

    def test(policy: Any) -> float:
        # On maps that training never meets.
        policies = np.broadcast_to(policy, (TEST_MATCHES, *shape))
        return float(play(tests, policies, seed=10**9)[1].mean())

    print(f"untrained: wins {test(mean):.0%}")
    for number in range(1, options.rounds + 1):
        policies = random.normal(mean, spread, (POLICIES, *shape))
        rewards, won = play(envs, policies, seed=int(random.integers(10**8)))
        elite = policies[np.argsort(rewards)[-ELITE:]]
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.02
        print(f"round {number}, {time.monotonic() - start:.0f} s: wins {won.mean():.0%}")
    wins = test(mean)
    print(f"trained: wins {wins:.0%} of {TEST_MATCHES}, after {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main()
