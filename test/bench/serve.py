"""`python3 serve.py COMMAND...` prints resets a second, one at a time; steps a second, in batches;
the same with each batch sent before the last one's answer is read; and the steps a second that
Python's own JSON work would allow if the server took no time."""

import json
import random
import subprocess
import sys
import time

server = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def rate(requests, each, ahead=0):
    started = time.perf_counter()
    for index in range(len(requests) + ahead):
        if index < len(requests):
            server.stdin.write(json.dumps(requests[index]).encode() + b"\n")
            server.stdin.flush()
        if index >= ahead:
            answer = json.loads(server.stdout.readline())
    assert (answer[0] if each > 1 else answer)["outcome"]
    return each * len(requests) / (time.perf_counter() - started)


def ceiling(requests, each):
    server.stdin.write(json.dumps(requests[0]).encode() + b"\n")
    server.stdin.flush()
    line = server.stdout.readline()
    started = time.perf_counter()
    for request in requests:
        json.dumps(request).encode()
        json.loads(line)
    return each * len(requests) / (time.perf_counter() - started)


GAMES = 64
resets = [{"op": "reset", "game": n % GAMES, "seed": str(n)} for n in range(20_000)]
steps = [
    [{"op": "step", "game": game, "key": random.choice("WASD")} for game in range(GAMES)]
    for _ in range(8_000)
]
rate(resets[:1], 1)
print(rate(resets, 1), rate(steps, GAMES), rate(steps, GAMES, ahead=1), ceiling(steps, GAMES))
server.communicate()
