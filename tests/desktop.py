"""A real X11 desktop, for the tests, benchmarks, screenshots and checks of the packages."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).parents[1]
TOOLS = ("Xvfb", "xdotool", "openbox")


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


def need(missing):
    """Skip a test whose tools are missing, except in CI."""
    import pytest  # The checks of the packages run without it.

    if missing and os.environ.get("BAKER_REQUIRE_DESKTOP"):
        pytest.fail(f"missing: {missing}")
    if missing:
        pytest.skip(f"missing: {missing}")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Desktop(ExitStack):
    """Xvfb with a window manager. Whatever is started on it ends with it."""

    def __init__(self, size="1920x1200"):
        super().__init__()
        self.environment = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("QT_", "WAYLAND", "PYTHONDONTWRITE"))
        }
        # English, and no sound device, whatever the developer's own desktop has.
        self.environment |= {
            "LANGUAGE": "en",
            "PULSE_SERVER": f"unix:{os.devnull}",
            "ALSA_CONFIG_PATH": os.devnull,
        }
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            f"{size}x24",
        ]
        server = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.start("openbox", "--sm-disable", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: self.xdotool("get_num_desktops"))

    def start(self, *command, env=None, **options):
        environment = self.environment | (env or {})
        process = subprocess.Popen(command, env=environment, cwd=ROOT, text=True, **options)
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def start_bus(self, folder):
        """A session bus of its own, for the programs that are started from now on."""
        self.environment["XDG_RUNTIME_DIR"] = str(folder)
        command = "dbus-daemon", "--session", "--print-address"
        bus = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

    def baker(self, *arguments, **options):
        return self.start(sys.executable, "-m", "baker", *arguments, **options)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def wait_for_title(self, part):
        wait_for(lambda: part in self.xdotool("getactivewindow", "getwindowname"))
