"""Browser profiles that are wiped and used again: a start in a new one is most of a test.

Each has a hidden tab that holds the compiled interpreter, which the tabs that it opens share.
"""

import re
from collections import defaultdict

_OF_A_TAB = ("color_scheme", "forced_colors", "reduced_motion")
_HOLD_INTERPRETER = """async () => {
  window.interpreter = await WebAssembly.compile(await (await fetch("python.wasm")).arrayBuffer());
}"""


class Computer:
    def __init__(self, browser, holder_url, profile):
        self.context = browser.new_context(service_workers="block", **profile)
        self._holder = self.context.new_page()
        self._holder.goto(holder_url)
        self._holder.evaluate(_HOLD_INTERPRETER)

    def open_tab(self, device, *, is_apart=False):
        """A tab that is apart has a process of its own, as when a person has two open."""
        if is_apart:
            page = self.context.new_page()
        else:
            with self.context.expect_page() as opened:
                self._holder.evaluate("() => { open().opener = null; }")
            page = opened.value
        page.set_viewport_size(device["viewport"])
        page.emulate_media(**{name: device[name] for name in _OF_A_TAB if name in device})
        return page

    def wipe(self, addresses):
        for page in self.context.pages:
            if page is not self._holder:
                page.close()
        tools = self.context.new_cdp_session(self._holder)
        for origin in {found[0] for url in addresses if (found := re.match("http://[^/]+", url))}:
            tools.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"}
            )
        tools.detach()


class Computers:
    def __init__(self, *common):
        self._common, self._free = common, defaultdict(list)

    def take(self, device, *, is_new=False):
        """Returns a computer, and what hands it back. A new one has nothing in its caches."""
        profile = {k: v for k, v in device.items() if k not in ("viewport", *_OF_A_TAB)}
        free = self._free[str(sorted(profile.items()))]
        computer = free.pop() if free and not is_new else Computer(*self._common, profile)

        def hand_back(addresses):
            computer.wipe(addresses)
            computer.context.close() if is_new else free.append(computer)

        return computer, hand_back
