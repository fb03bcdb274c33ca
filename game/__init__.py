"""Gridfleet as it runs in the browser."""

import sys

if sys.platform != "emscripten":  # the site holds only Gridfleet's own code, which has no old names
    from game.released import hook

    hook.install()
