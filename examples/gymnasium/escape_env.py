"""Gymnasium environments over `escape serve`: EscapeEnv plays one game, EscapeVectorEnv many.

    env = EscapeEnv(["maze.txt", "--tas", "1"])    # any file and game flags
    observation, info = env.reset(seed=7)

The game is started as `npx escape`, or as the environment variable ESCAPE_COMMAND says.
"""

from __future__ import annotations

import json
import os
import shlex
import subprocess
from typing import Any, Sequence

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

Json = dict[str, Any]
Observation = dict[str, np.ndarray]

LAYERS = ("wall", "exit", "student", "enemy", "prize", "box", "seen")
WALL, EXIT, STUDENT, ENEMY, PRIZE, BOX, SEEN = range(len(LAYERS))
FIGURES = ("level", "held", "appeased", "health", "energy")
LARGEST_FIGURE = 10_000
KEYS: dict[str, Sequence[str]] = {
    "classic": "WASDUP",
    "semester": "WASD.P",
    "expedition": "WASDIJKLUPG.",
    "storm": [*"~WASD.P123", "{fire on}", "{fire off}", "{aim auto}"],
}
REWARDS = {
    "escaped": 10.0,
    "pickup": 1.0,
    "rune": 1.0,
    "caught": -3.0,
    "failed": -3.0,
    "defeated": -10.0,
}
COST_OF_A_KEY = 0.05


class Server:
    """One `escape serve`."""

    def __init__(self, arguments: Sequence[str]) -> None:
        command = shlex.split(os.environ.get("ESCAPE_COMMAND", "npx --no -- escape"))
        self.process = subprocess.Popen(
            [*command, "serve", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def ask(self, requests: list[Json]) -> list[Json]:
        """Sends requests as one line. Raises RuntimeError if any is refused, or the game has gone."""
        try:
            self.process.stdin.write(json.dumps(requests).encode() + b"\n")
            self.process.stdin.flush()
            answers = json.loads(self.process.stdout.readline())
        except (BrokenPipeError, json.JSONDecodeError):
            raise RuntimeError(f"escape serve exited with {self.process.wait()}") from None
        for answer in answers:
            if answer.get("type") == "error":
                raise RuntimeError(answer["message"])
        return answers

    def close(self) -> None:
        """Ends it. A second call does nothing."""
        if not self.process.stdin.closed:
            self.process.communicate()


class Board:
    """One game of a server: its requests, and its answers as arrays."""

    def __init__(self, name: int, first: Json, max_keys: int) -> None:
        """`first` is any start line of the server, for the size of its levels."""
        if first["mode"] not in KEYS:
            raise ValueError(f"there are no actions for a {first['mode']}; add them to KEYS")
        rows = first["levels"][0]
        self.name, self.max_keys, self.played = name, max_keys, 0
        self.keys = KEYS[first["mode"]]
        self.shape = (len(LAYERS), len(rows), len(rows[0]))
        self.levels: list[list[str]] = []
        self.terrains: dict[int, np.ndarray] = {}

    def spaces(self) -> tuple[spaces.Dict, spaces.Discrete]:
        """The observations, a grid of LAYERS and a row of FIGURES, and the actions, which index `keys`."""
        grid = spaces.Box(0, 1, self.shape, np.uint8)
        figures = spaces.Box(0, LARGEST_FIGURE, (len(FIGURES),), np.int32)
        return spaces.Dict(grid=grid, figures=figures), spaces.Discrete(len(self.keys))

    def reset(self, random: np.random.Generator) -> Json:
        """The request for a new game."""
        return {"op": "reset", "game": self.name, "seed": str(random.integers(1 << 62))}

    def step(self, action: int) -> Json:
        """The request for an action."""
        return {"op": "step", "game": self.name, "key": self.keys[action]}

    def read(self, answer: Json) -> tuple[Observation, float, bool, bool]:
        """The observation, the reward, and whether the game is over or out of keys."""
        reward = 0.0
        if answer["type"] == "start":
            if answer["levels"] != self.levels or "seen" in answer:
                self.levels, self.terrains = answer["levels"], {}
            self.played = 0
        else:
            self.played += 1
            reward = sum(REWARDS.get(each["type"], 0.0) for each in answer["events"]) - COST_OF_A_KEY
        figures = np.array([answer.get(name) or 0 for name in FIGURES], np.int32)
        observation = {"grid": self.grid(answer), "figures": np.minimum(figures, LARGEST_FIGURE)}
        # A semester's catch waits for an undo, which is no action here.
        is_over = answer["outcome"] != "playing" or bool(answer.get("caught"))
        return observation, reward, is_over, not is_over and self.played >= self.max_keys

    def grid(self, state: Json) -> np.ndarray:
        """The present level, with everyone and everything on it."""
        grid = self.terrain(state).copy()
        for layer, cells in (
            (STUDENT, [state["student"]]),
            (ENEMY, state.get("tas", []) + [each["at"] for each in state.get("monsters", [])]),
            (PRIZE, state.get("skills", []) + [r["at"] for r in state.get("runes", []) if not r["lit"]]),
            (BOX, state.get("boxes", [])),
        ):
            for row, col in cells:
                grid[layer, row, col] = 1
        return grid

    def terrain(self, state: Json) -> np.ndarray:
        """What does not move. Under `--fog` it grows as the student sees more."""
        level = state["level"]
        if level not in self.terrains:
            symbols = np.array([list(row) for row in self.levels[level]])
            terrain = self.terrains[level] = np.zeros(self.shape, np.uint8)
            terrain[WALL] = symbols == "#"
            terrain[EXIT] = (symbols == "^") | (symbols == "%")
            terrain[SEEN] = symbols != "?"
        terrain = self.terrains[level]
        for news in state.get("seen", []):
            cell = terrain[:, news["at"][0], news["at"][1]]
            cell[SEEN] = 1
            cell[WALL] = news["tile"].endswith("wall")
            cell[EXIT] = news["tile"] in ("ladder", "Instructor")
        return terrain


def open_boards(arguments: Sequence[str], count: int, max_keys: int) -> tuple[Server, list[Board]]:
    """Starts a server for so many games."""
    server = Server(arguments)
    [first] = server.ask([{"op": "reset", "game": 0, "seed": "0"}])
    return server, [Board(name, first, max_keys) for name in range(count)]


class EscapeEnv(gymnasium.Env):
    """One game. `info` is the JSON line that the observation was made from."""

    def __init__(self, arguments: Sequence[str] = ("maze.txt",), max_keys: int = 1000) -> None:
        self.server, [self.board] = open_boards(arguments, 1, max_keys)
        self.observation_space, self.action_space = self.board.spaces()

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        [answer] = self.server.ask([self.board.reset(self.np_random)])
        return self.board.read(answer)[0], answer

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Json]:
        [answer] = self.server.ask([self.board.step(action)])
        return *self.board.read(answer), answer

    def close(self) -> None:
        self.server.close()


class EscapeVectorEnv(VectorEnv):
    """Many games, with one request for all. A game that has ended starts afresh at its next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int, arguments: Sequence[str] = ("maze.txt",), max_keys: int = 1000
    ) -> None:
        self.num_envs = num_envs
        self.server, self.boards = open_boards(arguments, num_envs, max_keys)
        self.single_observation_space, self.single_action_space = self.boards[0].spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.ended = np.ones(num_envs, bool)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        self.ended = np.ones(self.num_envs, bool)
        return self.step(np.zeros(self.num_envs, int))[0], {}

    def step(self, actions: np.ndarray) -> tuple[Observation, np.ndarray, np.ndarray, np.ndarray, Json]:
        answers = self.server.ask(
            [
                board.reset(self.np_random) if ended else board.step(action)
                for board, ended, action in zip(self.boards, self.ended, actions, strict=True)
            ]
        )
        seen, *results = zip(*(board.read(answer) for board, answer in zip(self.boards, answers)))
        rewards, terminated, truncated = map(np.array, results)
        self.ended = terminated | truncated
        observations = {name: np.stack([each[name] for each in seen]) for name in seen[0]}
        return observations, rewards, terminated, truncated, {}

    def close_extras(self, **kwargs: Any) -> None:
        self.server.close()
