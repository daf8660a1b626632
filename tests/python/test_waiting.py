"""Progress, Ctrl-C and the GIL. A job that reads a named pipe stands still until it is written."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import tourney

ENDLESS = "entrants=16, format='swiss', draw='random', runs=10**12"
SAY = "print(flush=True)"


def interrupted(call, wait_until_busy):
    """Send Ctrl-C to a Python in the call. It must catch that, go on, and end well."""
    script = f"""
import signal, time, tourney
signal.signal(signal.SIGINT, signal.default_int_handler)

class Endless:
    def generate(self, random):
        return 0

    def play(self, first, second, random):
        {SAY}
        while True:
            time.sleep(0.01)

print("ready", flush=True)
try:
    {call}
except KeyboardInterrupt:
    print(tourney.schedule(entrants=4)["rounds"], "rounds")
"""
    with subprocess.Popen([sys.executable, "-Bc", script], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline() == b"ready\n"
        with wait_until_busy(child):
            child.send_signal(signal.SIGINT)
            assert child.stdout.read().strip() == b"3 rounds"
    assert child.returncode == 0


def has_spoken(child):
    child.stdout.readline()
    return open(os.devnull)


def test_ctrl_c_stops_the_runs_and_leaves_the_checkpoint():
    interrupted(f"tourney.simulate({ENDLESS}, checkpoint='saved', progress=lambda *_: {SAY})",
                has_spoken)
    with pytest.raises(tourney.BadInput, match="saved"):
        tourney.simulate(entrants=4, format="swiss", checkpoint="saved")


def test_ctrl_c_stops_a_container_that_never_returns():
    interrupted(f"tourney.simulate({ENDLESS}, container=Endless())", has_spoken)


def test_ctrl_c_is_answered_while_the_library_cannot_stop():
    os.mkfifo("players.csv")
    interrupted("tourney.simulate('players.csv')", lambda child: open("players.csv", "w"))


def test_python_may_end_while_a_daemon_thread_is_in_a_call():
    script = f"""
import threading, time, tourney

class SlowToEnd:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)

threading.slow = SlowToEnd()
threading.Thread(target=tourney.simulate, args=["players.csv"], daemon=True).start()
pipe = open("players.csv", "w")
{SAY}
"""
    os.mkfifo("players.csv")
    assert subprocess.check_output([sys.executable, "-Bc", script]) == b"\n"


def test_other_threads_run_during_a_call():
    os.mkfifo("players.csv")
    with ThreadPoolExecutor() as pool:
        odds = pool.submit(tourney.simulate, "players.csv")
        with open("players.csv", "w") as pipe:
            pipe.write("name,rating\nAda,1900\nBram,1500\n")
    assert odds.result()["entrants"][0]["win"] == pytest.approx(10 / 11)


def test_calls_on_many_threads_agree_with_calls_on_one():
    def job(seed):
        return tourney.simulate(entrants=8, format="swiss", runs=2000, seed=seed).to_json()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(job, range(16))) == list(map(job, range(16)))


def test_progress_counts_up_and_may_raise():
    told = []
    options = dict(entrants=8, format="swiss", threads=1)
    tourney.simulate(**options, runs=5000, progress=lambda *runs: told.append(runs))
    assert told == sorted(told) and told[-1] == (5000, 5000)
    with pytest.raises(ZeroDivisionError):
        tourney.simulate(**options, runs=10**12, progress=lambda done, total: done / 0)
