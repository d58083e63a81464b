"""Launch time, memory and idle CPU, beside an empty Qt window and the rivals that are installed."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from operator import truediv
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks import measuring
from tests.benchmarks.measuring import BAKER, EMPTY_WINDOW, children, cpu_seconds, resident_mib
from tests.desktop import Desktop
from tests.sound_server import SoundServer, missing_sound_tools

RIVALS = {
    "KPatience": ["kpat"],
    "Aisleriot": ["sol", "--variation", "bakers-dozen"],
}
ROUNDS = 3
SETTLE_SECONDS, IDLE_SECONDS = 3, 10


def launch(desktop, command, env):
    """Seconds to a window and to its paint; MiB of it and its children."""
    spy = desktop.start(
        "timeout", "20", "xprop", "-spy", "-root", "_NET_CLIENT_LIST", stdout=subprocess.PIPE
    )
    spy.stdout.readline()
    started = time.monotonic()
    errors = None if command[0] == sys.executable else subprocess.DEVNULL
    process = desktop.start(*command, env=env, stdout=subprocess.PIPE, stderr=errors)
    assert any("0x" in line for line in spy.stdout), f"{command[0]} opened no window"
    shown = time.monotonic() - started
    painted = float(process.stdout.readline()) - started if command[0] == sys.executable else 0
    if command[0].endswith("kpat"):
        choose_bakers_dozen(desktop)
    time.sleep(SETTLE_SECONDS)
    memory = resident_mib(process.pid), sum(map(resident_mib, children(process.pid)))
    spy.terminate()
    measuring.end(process)
    return shown, painted, *memory


def launch_pair(desktop, env):
    """Seconds to the empty window's paint, and straight afterwards to Baker's."""
    empty, floor = measuring.launch_python(desktop, EMPTY_WINDOW, env)
    measuring.end(empty)
    baker, painted = measuring.launch_python(desktop, BAKER, env)
    measuring.end(baker)
    return floor, painted


def memory_with_sound(desktop, env):
    """MiB of the window, and what the sound's process adds to that, once a sound has played."""
    with SoundServer() as server:
        process, _ = measuring.launch_python(desktop, BAKER, env | server.start().environment)
        time.sleep(SETTLE_SECONDS)
        desktop.xdotool("key", "n")
        server.listen()
        (sound,) = (
            child
            for child in children(process.pid)
            if "sound" in Path(f"/proc/{child}/cmdline").read_text()
        )
        memory = resident_mib(process.pid), measuring.private_mib(sound)
        measuring.end(process)
    return memory


def choose_bakers_dozen(desktop):
    """KPatience opens on a page of games, where Baker's Dozen is the second of five across."""
    time.sleep(1)
    shell = desktop.xdotool("getactivewindow", "getwindowgeometry", "--shell")
    window = {key: int(value) for key, value in (line.split("=") for line in shell.split())}
    x, y = window["WIDTH"] * 3 // 10, window["HEIGHT"] // 4
    desktop.xdotool("mousemove", "--window", window["WINDOW"], x, y, "click", 1)
    desktop.wait_for_title("Dozen")


def idle(desktop, env):
    process, _ = measuring.launch_python(desktop, BAKER, env)
    time.sleep(SETTLE_SECONDS)
    for state, keys in [("clock stopped", []), ("clock running", ["h", "Return", "Return"])]:
        for key in keys:
            desktop.xdotool("key", key)
            time.sleep(1)
        others = children(process.pid)  # the solver's and the sound's
        for other in others:
            measuring.wait_until_idle(other)
        before = cpu_seconds(process.pid), sum(map(cpu_seconds, others))
        time.sleep(IDLE_SECONDS)
        after = cpu_seconds(process.pid), sum(map(cpu_seconds, others))
        used = [
            (end - start) * 1000 / IDLE_SECONDS for start, end in zip(before, after, strict=True)
        ]
        print(f"Idle, {state}: window {used[0]:.2f}, others {used[1]:.2f} ms of CPU a second")


def main(argv):
    pairs = int(argv[0]) if argv else 41
    commands = {
        "Empty Qt window": [sys.executable, "-c", EMPTY_WINDOW],
        "Baker": [sys.executable, "-c", BAKER],
    }
    for name, (program, *arguments) in RIVALS.items():
        if path := shutil.which(program, path=os.environ["PATH"] + ":/usr/games"):
            commands[name] = [path, *arguments]
    with tempfile.TemporaryDirectory() as home, Desktop() as desktop:
        desktop.environment["HOME"] = home
        desktop.start_bus(home)
        env = {"BAKER_DATA_DIR": "", "XDG_DATA_HOME": home}  # Finding the folder takes time too.
        # The list of windows, which `launch` watches, exists only once there has been a window.
        measuring.end(measuring.launch_python(desktop, EMPTY_WINDOW, env)[0])
        # The programs take turns. The first round only warms the caches.
        rounds = [
            [launch(desktop, each, env) for each in commands.values()] for _ in range(ROUNDS + 1)
        ]
        print("| Program | Window shown | First paint | Memory | Its other processes |")
        figures = {}
        for name, samples in zip(commands, zip(*rounds[1:], strict=True), strict=True):
            shown, painted, memory, others = figures[name] = list(
                map(median, zip(*samples, strict=True))
            )
            paint = f"{painted * 1000:.0f} ms" if painted else ""
            print(
                f"| {name} | {shown * 1000:.0f} ms | {paint}",
                f"| {memory:.0f} MiB | {others:.0f} MiB |",
            )
        ours, floor = figures["Baker"], figures["Empty Qt window"]
        print(f"Memory against the empty window: {ours[2] / floor[2]:.2f}")
        if not missing_sound_tools():
            window, sound = memory_with_sound(desktop, env)
            share = (window + sound) / floor[2]
            print(f"With sound, after a new deal: {share:.2f} ({window:.0f} and {sound:.0f} MiB)")
        # A shared machine changes speed from second to second, so this takes many close pairs.
        floors, times = zip(*(launch_pair(desktop, env) for _ in range(pairs)), strict=True)
        low, middle, high = quantiles(map(truediv, times, floors))
        print(
            f"First paint against the empty window: {middle:.2f} (quartiles {low:.2f} and",
            f"{high:.2f}; medians {median(times):.3f} and {median(floors):.3f} s)",
        )
        idle(desktop, env)
