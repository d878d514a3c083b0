"""A hundred phones on loopback, with Jupyter's server and a kernel: python -m tools.bench.classroom"""

import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

from jupyter_client import BlockingKernelClient

from tests.browser.lab import serve
from tests.classroom.phones import Phone

PHONES, TABLES, CLICKS, THINKING_SECONDS = 100, 15, 30, 0.7


def kernel_of(server):
    request = Request(f"{server.url}/api/kernels?token={server.token}", b"{}")
    id = json.load(build_opener(ProxyHandler({})).open(request))["id"]
    client = BlockingKernelClient()
    client.load_connection_file(server.home / f"runtime/kernel-{id}.json")
    client.start_channels()

    def run(code, value="None"):
        reply = client.execute(code, user_expressions={"value": value}, reply=True, timeout=120)
        assert reply["content"]["status"] == "ok", reply["content"]
        return reply["content"]["user_expressions"]["value"]["data"]["text/plain"].strip("'")

    return run


def voting(run, phones):
    run("room.send(rw.Exercise('games/07/mirror-match.toml'))")
    for phone in phones:
        phone.wait(lambda phone=phone: phone.screen)
    start = time.perf_counter()

    def vote(number):
        time.sleep(number / len(phones))
        phones[number].click("cast", round=0, option=number % 3)

    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(vote, range(len(phones))))
    seconds = time.perf_counter() - start
    counted = run("", "sum(room.controller.room.activity.ballot.rounds[0])")
    print(f"{len(phones)} phones answer within 1 s: {counted} are counted after {seconds:.2f} s.")


def playing(run, phones, game):
    run(f"room.send(rw.Board(rw.{game}))")
    for phone in phones:
        phone.wait(lambda phone=phone: phone.screen and phone.screen["kind"] == "board")

    def play(number):
        random, times = Random(number), []
        for _ in range(CLICKS):
            time.sleep(random.uniform(0.5, 1.5) * THINKING_SECONDS)
            pair = (phone.catch_up() for phone in phones[2 * number : 2 * number + 2])
            if phone := next((phone for phone in pair if phone.moves()), None):
                start = time.perf_counter()
                phone.click("move", **random.choice(phone.moves()))
                times.append(1000 * (time.perf_counter() - start))
        return times

    with ThreadPoolExecutor(TABLES) as pool:
        times = [each for table in pool.map(play, range(TABLES)) for each in table]
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{TABLES} tables of {game}, {len(times)} moves: median {median:.0f} ms, 95% in {slow:.0f} ms."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "course")).mkdir()
        with serve(Path(home, "jupyter"), folder) as server:
            run = kernel_of(server)
            link = run(
                "import rulewidgets as rw; room = rw.Classroom(); room.open('127.0.0.1')",
                "room.link",
            )
            phones = [Phone(link, f"Pupil {number}") for number in range(PHONES)]
            voting(run, phones)
            run("room.controller.room.end_activity()")
            for phone in phones[2 * TABLES :]:
                phone.close()
            time.sleep(1)
            for game in ("TrenchWars(opening_hand=5)", "CoffinBoggy()"):
                playing(run, phones[: 2 * TABLES], game)
