"""Runs the game on an X server of its own, for the scripts that measure, photograph and batter it."""

import json
import os
import queue
import subprocess
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def build(*targets):
    """Installs what is missing, builds for release, and returns the folder of the result."""
    install = '. scripts/needs.sh; need "${BUILD[@]}" "${RUN[@]}" "${TEST[@]}"'
    subprocess.run(["bash", "-c", install], cwd=ROOT, check=True)
    subprocess.run(["cargo", "build", "--release", "--locked", "--bins", *targets], cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"


class Desktop:
    """An X server, and a home folder that is thrown away with it."""

    def __init__(self, program):
        self.program = program
        server = "Xvfb -displayfd 1 -screen 0 2600x1700x24 -nolisten tcp -noreset"
        self.server = subprocess.Popen(server.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.folder = tempfile.TemporaryDirectory()
        self.home = Path(self.folder.name)
        self.env = dict(os.environ, DISPLAY=f":{self.server.stdout.readline().strip()}", DEAD_RECKONING_HOME=str(self.home))
        self.env.update(WINIT_X11_SCALE_FACTOR="1", LANGUAGE="en")
        self.env.pop("WAYLAND_DISPLAY", None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.terminate()
        self.folder.cleanup()

    def run(self, *command, stdin=""):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, input=stdin, capture_output=True, text=True, check=True).stdout

    def text(self, args, stdin=""):
        return self.run(self.program, *args.split(), stdin=stdin)

    def newest_game(self):
        return json.loads(max(self.home.glob("games/*.json"), key=os.path.getmtime).read_text())


class Game:
    """The game's window, with its transcript and its log of frames."""

    def __init__(self, desktop, args="", wrapper=()):
        self.desktop, self.lines, self.frames, self.errors = desktop, queue.Queue(), [], []
        desktop.run("xdotool", "mousemove", 2599, 1699)
        started = time.monotonic()
        command = [*wrapper, desktop.program, "--transcript", "--frame-log", *args.split()]
        self.process = subprocess.Popen(command, env=desktop.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        threading.Thread(target=lambda: [self.lines.put(line.strip()) for line in self.process.stdout], daemon=True).start()
        threading.Thread(target=self.read_errors, daemon=True).start()
        self.wait_for("ready")
        self.start_up = time.monotonic() - started
        self.window = desktop.run("xdotool", "search", "--name", "^Dead Reckoning$").strip()
        desktop.run("xdotool", "windowfocus", "--sync", self.window)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def read_errors(self):
        for line in self.process.stderr:
            if line.startswith("{") and line.endswith("}\n"):
                self.frames.append(json.loads(line))
            else:
                self.errors.append(line)

    def wait_for(self, text):
        while text not in (line := self.lines.get(timeout=60)):
            pass
        return line

    def settle(self, quiet=0.4):
        """Waits until no more frames are drawn. A window that never rests is a failure."""
        for _ in range(int(120 / quiet)):
            before = len(self.frames)
            time.sleep(quiet)
            if len(self.frames) == before:
                return
        raise TimeoutError("the window never stopped drawing")

    def keys(self, keys):
        self.desktop.run("xdotool", "key", *keys.split())

    def enter(self, *lines):
        for line in lines:
            self.keys(" ".join("space" if letter == " " else letter for letter in line.lower()) + " Return")

    def point(self, x, y):
        self.desktop.run("xdotool", "mousemove", "--window", self.window, x, y)

    def resize(self, width, height):
        self.desktop.run("xdotool", "windowsize", self.window, width, height)
