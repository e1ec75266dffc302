"""`python3 serve.py COMMAND...` prints the rates that serve.ts names, in its order."""

import json
import random
import subprocess
import sys
import time

GAMES = 64
# It answers every line with the first, and so shows what the client and the pipes cost alone.
IDLE = """import os, sys
answer = sys.stdin.buffer.readline()
for _ in sys.stdin.buffer: os.write(1, answer)"""


def start(*command):
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(process, request):
    process.stdin.write(json.dumps(request).encode() + b"\n")
    process.stdin.flush()


def rate(process, requests, ahead=0):
    """Requests a second, with so many lines sent before the last one's answer is read."""
    done, started = 0, time.perf_counter()
    for index in range(len(requests) + ahead):
        if index < len(requests):
            send(process, requests[index])
        if index >= ahead:
            answer = json.loads(process.stdout.readline())
            answers = answer if isinstance(answer, list) else [answer]
            assert answers[-1]["outcome"]
            done += len(answers)
    return done / (time.perf_counter() - started)


def idle_rate(requests):
    send(server, requests[0])
    with start(sys.executable, "-c", IDLE) as idle:
        idle.stdin.write(server.stdout.readline())
        rate(idle, requests[:1])
        return rate(idle, requests)


def steps(groups):
    """Arrays of steps, each for the next group of games."""
    return [
        [
            {"op": "step", "game": line % groups * GAMES + game, "key": random.choice("WASD")}
            for game in range(GAMES)
        ]
        for line in range(8_000)
    ]


resets = [{"op": "reset", "game": n % (2 * GAMES), "seed": str(n)} for n in range(20_000)]
with start(*sys.argv[1:]) as server:
    rate(server, resets[:1])
    print(
        rate(server, resets),
        idle_rate(resets),
        rate(server, [resets[n : n + GAMES] for n in range(0, len(resets), GAMES)]),
        rate(server, steps(2), ahead=1),
        rate(server, steps(1)),
        idle_rate(steps(1)),
    )
