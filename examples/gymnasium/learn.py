"""Tabular Q-learning on a small maze, whose three skills lie elsewhere in each game.

Run it as `python learn.py`.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np

from escape_env import FIGURES, PRIZE, STUDENT, EscapeVectorEnv, Observation

GAMES, ROUNDS, STEPS_A_ROUND, MAX_KEYS = 64, 8, 80, 80
RATE, DISCOUNT, CURIOSITY = 0.3, 0.95, 0.02

Situation = tuple[int, int, int]


def situations(observations: Observation) -> list[Situation]:
    """For each game: the student's cell, the cell of the first skill that is left or -1, and the skills held."""
    found = []
    for grid, figures in zip(observations["grid"], observations["figures"]):
        [student], skills = np.flatnonzero(grid[STUDENT]), np.flatnonzero(grid[PRIZE])
        found.append((student, min(skills, default=-1), figures[FIGURES.index("held")]))
    return found


def main() -> None:
    """Learns, and prints how each round's games went."""
    maze = Path(__file__).with_name("small.txt")
    env = EscapeVectorEnv(GAMES, [str(maze), "--tas", "0"], MAX_KEYS)
    random = np.random.default_rng(0)
    choices = 4  # The first actions are the steps. With no TA and no ladder, the others are of no use.
    values: dict[Situation, np.ndarray] = defaultdict(lambda: random.random(choices) / 100)
    before = situations(env.reset(seed=0)[0])
    for number in range(1, ROUNDS + 1):
        escapes = games = 0
        for _ in range(STEPS_A_ROUND):
            actions = [
                random.integers(choices) if random.random() < CURIOSITY else values[each].argmax()
                for each in before
            ]
            playing = np.flatnonzero(~env.ended)
            observations, rewards, escaped, gave_up, _ = env.step(np.array(actions))
            after = situations(observations)
            for game in playing:
                future = 0 if escaped[game] else DISCOUNT * values[after[game]].max()
                row = values[before[game]]
                row[actions[game]] += RATE * (rewards[game] + future - row[actions[game]])
            escapes, games, before = escapes + escaped.sum(), games + (escaped | gave_up).sum(), after
        print(f"round {number}: escaped from {escapes / games:.0%} of {games} games", flush=True)
    env.close()


if __name__ == "__main__":
    main()
