import os
import signal
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from baker.storage.files import writer
from baker.storage.store import Store

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The folder shares its name with a library, so its scripts import each other by their own names.
sys.path.append(str(Path(__file__).parents[1] / "packaging"))

settings.register_profile(
    "baker",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("baker")

# Under nohup, or in the background, the programs that tests start would inherit ignoring these.
for number in (getattr(signal, name, None) for name in ("SIGHUP", "SIGINT")):
    if number is not None and signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def qapp_args():
    """Off screen, Qt's own screen is 800 pixels square, and would squeeze every dialog."""
    screen = os.path.relpath(Path(__file__).with_name("large_screen.json"))
    is_off_screen = os.environ["QT_QPA_PLATFORM"] == "offscreen"
    return ["baker", "-platform", f"offscreen:configfile={screen}"] if is_off_screen else []


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keep every test away from the player's own games."""
    folder = tmp_path / "data"
    monkeypatch.setenv("BAKER_DATA_DIR", str(folder))
    monkeypatch.setenv("BAKER_LOCAL_DIR", str(tmp_path / "local"))
    return folder


@pytest.fixture
def open_store(data_dir):
    """Opens the data folder, closing it first if need be, as a new launch would."""
    opened = []

    def reopen():
        if opened:
            opened.pop().close()
        opened.append(Store(data_dir))
        return opened[0]

    yield reopen
    for store in opened:
        store.close()


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.fault` to make every write fail, or clear `disk.ready` to hold them up."""
    state = SimpleNamespace(fault=None, ready=threading.Event(), written=[])
    state.ready.set()
    write = writer.write_atomically

    def troubled_write(path, content):
        state.ready.wait()
        if state.fault is not None:
            raise OSError(state.fault, os.strerror(state.fault))
        write(path, content)
        state.written.append(path)

    monkeypatch.setattr(writer, "write_atomically", troubled_write)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)
    return state
