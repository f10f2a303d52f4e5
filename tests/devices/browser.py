"""Headless Chromium, driven through its DevTools pipe, and a loopback server for its pages."""

import base64
import json
import os
import subprocess
import tempfile
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from typing import Any

from desktop import CLEAN_ENV, PATIENCE, Picture, stop, wait_for

FLAGS = [
    *"--headless --disable-gpu --disable-quic --no-first-run --disable-sync".split(),
    *"--disable-background-networking --disable-component-update --no-proxy-server".split(),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--autoplay-policy=document-user-activation-required",
    "--force-color-profile=srgb",
    "--remote-debugging-pipe",
    # Chromium refuses to start as root without it.
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]
# Windows' numbers for keys, without which Chromium does not scroll for them.
KEY_NUMBERS = {"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "ArrowRight": 39, "ArrowDown": 40}
ALT, CONTROL = 1, 2


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class Browser(ExitStack):
    """Chromium with an empty profile, on a screen of this density, and a folder for it to visit."""

    def __init__(self, site: Path, density: float = 1) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(site)))
        self.enter_context(server)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        self.origin = f"http://127.0.0.1:{server.server_port}"
        own = [f"--user-data-dir={self.folder}/profile", f"--force-device-scale-factor={density}"]
        # It takes commands on descriptor 3, and answers on 4.
        launch = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *FLAGS, *own]
        self.process = subprocess.Popen(
            launch, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, env=CLEAN_ENV
        )
        self.enter_context(self.process)
        self.callback(stop, self.process)
        self.answers: Queue[dict[str, Any]] = Queue()
        self.events: list[dict[str, Any]] = []
        threading.Thread(target=self.listen, daemon=True).start()
        self.callback(self.quit)

    def listen(self) -> None:
        assert self.process.stdout
        unread = b""
        while piece := self.process.stdout.read(1 << 20):
            *whole, unread = (unread + piece).split(b"\0")
            for message in map(json.loads, whole):
                (self.answers.put if "id" in message else self.events.append)(message)
        self.answers.put({"error": "Chromium has quit"})

    def call(self, method: str, session: str = "", **params: Any) -> Any:
        assert self.process.stdin
        command = {"id": 1, "method": method, "params": params, "sessionId": session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        answer = self.answers.get(timeout=PATIENCE)
        assert "result" in answer, (method, answer)
        return answer["result"]

    def quit(self) -> None:
        """Asked to, it ends its helpers too before its profile is removed."""
        self.call("Browser.close")
        self.process.wait(PATIENCE)


class Tab(ExitStack):
    """A tab with storage of its own. `first` runs before the scripts of each page."""

    def __init__(self, browser: Browser, first: str = "") -> None:
        super().__init__()
        self.browser = browser
        self.context = browser.call("Target.createBrowserContext")
        self.callback(browser.call, "Target.disposeBrowserContext", **self.context)
        self.target = browser.call("Target.createTarget", url="about:blank", **self.context)
        attached = browser.call("Target.attachToTarget", flatten=True, **self.target)
        self.session: str = attached["sessionId"]
        self.call("Runtime.enable")
        self.call("Page.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=first)

    def call(self, method: str, **params: Any) -> Any:
        return self.browser.call(method, self.session, **params)

    def js(self, expression: str) -> Any:
        done = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in done, done
        return done["result"].get("value")

    def wait(self, expression: str) -> Any:
        return wait_for(expression, lambda: self.js(expression))

    def heard(self, method: str) -> list[Any]:
        own = (event for event in self.browser.events if event.get("sessionId") == self.session)
        return [event["params"] for event in own if event["method"] == method]

    def console(self) -> list[str]:
        """All that was logged, and then all that was thrown and not caught."""
        logged = [call["args"][0]["value"] for call in self.heard("Runtime.consoleAPICalled")]
        thrown = [each["exceptionDetails"] for each in self.heard("Runtime.exceptionThrown")]
        return logged + [each["exception"]["description"] for each in thrown]

    def visit(self, path: str) -> None:
        loads = len(self.heard("Page.loadEventFired"))
        self.call("Page.navigate", url=f"{self.browser.origin}/{path}")
        wait_for("the page", lambda: len(self.heard("Page.loadEventFired")) > loads)

    def resize(self, width: int, height: int) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": 0, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def hide(self, hidden: bool) -> None:
        window = self.browser.call("Browser.getWindowForTarget", **self.target)["windowId"]
        bounds = {"windowState": "minimized" if hidden else "normal"}
        self.browser.call("Browser.setWindowBounds", windowId=window, bounds=bounds)
        self.wait(f"document.hidden == {json.dumps(hidden)}")

    def point(self, x: float, y: float) -> None:
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def click(self, x: float, y: float) -> None:
        for way in ["mousePressed", "mouseReleased"]:
            self.call("Input.dispatchMouseEvent", type=way, x=x, y=y, button="left", clickCount=1)

    def touch(self, x: float, y: float) -> None:
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def key(self, code: str, modifiers: int = 0) -> None:
        name = {"Space": " "}.get(code, code[3:].lower() if code.startswith("Key") else code)
        text = {"Enter": "\r"}.get(name, name if len(name) == 1 else "")
        key = {"code": code, "key": name, "modifiers": modifiers}
        key["windowsVirtualKeyCode"] = KEY_NUMBERS.get(code, 0)
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **key)
        self.call("Input.dispatchKeyEvent", type="keyUp", **key)

    def screen(self) -> Picture:
        path = self.browser.folder / "screen.png"
        shot = self.call("Page.captureScreenshot", optimizeForSpeed=True)
        path.write_bytes(base64.b64decode(shot["data"]))
        return Picture.load(path)

    def shows(self, picture: Picture) -> None:
        wait_for("the screen to equal the frame", lambda: self.screen() == picture)
