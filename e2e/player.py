"""A person at the page. It knows only the public markup."""

import json
import time

from tools.packages import wide_font

_TRANSACT = """(rows) => new Promise((done) => {
    indexedDB.open("shape-arcade").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("rows", "readwrite");
        for (const row of rows) transaction.objectStore("rows").put(row);
        const all = transaction.objectStore("rows").getAll();
        transaction.oncomplete = () => (database.close(), done(all.result));
    };
})"""


class Player:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.devtools = page.context.new_cdp_session(page)
        self.problems = []
        self._fingers = {}
        page.on("pageerror", lambda error: self.problems.append(f"page error: {error}"))
        page.on("console", self._on_console)
        page.on("request", self._on_request)

    def _on_console(self, message):
        # Python's errors and the security policy's refusals both arrive here.
        if message.type == "error":
            self.problems.append(f"console error: {message.text}")

    def _on_request(self, request):
        origin = "/".join(self.site.split("/")[:3]) + "/"
        if not request.url.startswith((origin, "data:", "blob:")):
            self.problems.append(f"request to another origin: {request.url}")

    def take_problems(self):
        """For a test that causes errors on purpose."""
        problems, self.problems = self.problems, []
        return "\n".join(problems)

    def open(self, fragment=""):
        self.page.goto(self.site + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_function("document.documentElement.hasAttribute('data-ready')")
        return self

    def use_font(self, font):
        """`own` is this machine's. `wide` is the same on every machine."""
        for weight in (400, 700) if font == "wide" else ():
            self.page.evaluate(
                """async ([weight, bytes]) => {
                    const face = new FontFace("Wide", new Uint8Array(bytes), { weight });
                    document.fonts.add(await face.load());
                    document.documentElement.style.setProperty("--font", "Wide");
                }""",
                [str(weight), list(wide_font(weight))],
            )
        return self

    def follow(self, fragment):
        """Follow a link within the page."""
        self.page.evaluate(
            """(fragment) => new Promise((done) => {
                if (location.hash === fragment) return done();
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = fragment;
            })""",
            fragment,
        )
        self.settle()
        return self

    def settle(self):
        self.page.wait_for_function("!document.documentElement.hasAttribute('data-busy')")

    def data(self, *names):
        self.settle()
        values = [self.page.locator(f"[data-{n}]").get_attribute(f"data-{n}") for n in names]
        return values[0] if len(values) == 1 else tuple(values)

    def all_data(self, name):
        self.settle()
        return self.page.locator(f"[data-{name}]").evaluate_all(
            "(nodes, name) => nodes.map((node) => node.dataset[name])", name
        )

    @property
    def fragment(self):
        self.settle()
        return self.page.evaluate("location.hash")

    @property
    def storage(self):
        """The text of each row, by key."""
        self.settle()
        return {row["key"]: row["text"] for row in self.page.evaluate(_TRANSACT, [])}

    def store(self, rows):
        """Put saves in place, as docs/saves.md describes them."""
        self.page.evaluate(
            _TRANSACT, [{k: v for k, v in row._asdict().items() if v} for row in rows]
        )

    def text(self, role):
        return self.page.locator(f"[role={role}]").inner_text()

    def type(self, keys):
        for key in keys:
            self.page.keyboard.press(key)

    def keydown(self, **init):
        """A key as some other layout reports it. Returns whether the browser still gets it."""
        return self.page.evaluate(
            """(init) => document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }))""",
            init,
        )

    def reach(self, action):
        """The button for it, by way of the menu if this screen keeps it there."""
        self.settle()
        buttons = self.page.locator(f"[data-action={action}]")
        shown, menu = buttons.locator("visible=true"), self.page.locator(".menu:visible")
        if buttons.count() and not shown.count() and menu.count():
            menu.dispatch_event("click")  # a press could be taken for half of a double tap
        return shown.last

    def click(self, action):
        was_in_view = self.page.locator(f"[data-action={action}]:visible").count()
        button = self.reach(action)
        if was_in_view or not self.page.is_visible(".menu-choices"):
            button.click()
        else:  # as for the menu itself
            button.dispatch_event("click")
        self.settle()
        return self

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def mouse_drag(self, start, end, *, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        if release:
            self.page.mouse.up()

    def finger_down(self, at, finger=0):
        self._fingers[finger] = at
        self._touch("touchStart", self._fingers)

    def finger_move(self, to, finger=0, steps=4):
        x, y = self._fingers[finger]
        for step in range(1, steps + 1):
            self._fingers[finger] = x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps
            self._touch("touchMove", self._fingers)

    def finger_up(self, finger=0):
        self._touch("touchEnd", {finger: self._fingers.pop(finger)})

    def finger_tap(self, at, finger=0, now=None):
        """With its own clock, so that it is quick on a slow machine too."""
        now = now or time.time()
        self._fingers[finger] = at
        self._touch("touchStart", self._fingers, timestamp=now)
        self._touch("touchEnd", {finger: self._fingers.pop(finger)}, timestamp=now + 0.05)

    def double_click(self, at):
        now = time.time()
        for index, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
            self.mouse_event(kind, at, timestamp=now + index * 0.05)

    def mouse_event(self, kind, at, **more):
        event = {"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1}
        buttons = int(kind != "mouseReleased")
        self.devtools.send("Input.dispatchMouseEvent", {**event, "buttons": buttons, **more})

    def fingers_cancelled(self):
        self._fingers.clear()
        self._touch("touchCancel", {})

    def finger_drag(self, start, end, finger=0):
        self.finger_down(start, finger)
        self.finger_move(end, finger)
        self.finger_up(finger)

    def _touch(self, kind, fingers, **more):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more}
        )
        self.next_frame()  # touch events reach the page with the next frame

    def next_frame(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def has_focus(self, selector):
        self.settle()
        return self.page.evaluate(f"document.activeElement.matches({json.dumps(selector)})")
