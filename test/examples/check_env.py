"""Gymnasium's own checks on each kind of game, and the vector form against the single one."""

import numpy as np
from gymnasium.utils.env_checker import check_env

from escape_env import SEEN, STUDENT, EscapeEnv, EscapeVectorEnv

for arguments in (
    ["mazes/maze.txt"],
    ["--mode", "semester", "--floor", "16"],
    ["--mode", "expedition", "--fog"],
    ["--mode", "storm", "--size", "small", "--fog"],
):
    env = EscapeEnv(arguments)
    check_env(env, skip_render_check=True)
    observation, info = env.reset(seed=1)
    assert np.argwhere(observation["grid"][STUDENT]).tolist() == [info["student"]]
    assert observation["grid"][SEEN].all() != ("--fog" in arguments)
    for action in range(env.action_space.n):
        events = [event["type"] for event in env.step(action)[4]["events"]]
        assert "unknown-key" not in events, (arguments, action)
    env.close()

single, vector = EscapeEnv(["mazes/maze.txt"], 5), EscapeVectorEnv(3, ["mazes/maze.txt"], 5)
assert (single.reset(seed=4)[0]["grid"] == vector.reset(seed=4)[0]["grid"][0]).all()
for _ in range(5):
    one, many = single.step(2), vector.step(np.array([2, 0, 3]))
    assert many[0] in vector.observation_space
    assert (one[0]["grid"] == many[0]["grid"][0]).all() and one[1] == many[1][0]
assert one[3] and many[3].all()
assert not vector.step(np.array([2, 2, 2]))[1].any()
single.close()
vector.close()
print("checked")
