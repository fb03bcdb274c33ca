"""A pytest plug-in that switches the released names off, so that no other test can lean on one."""

import sys

import game.released.hook

sys.meta_path[:] = [f for f in sys.meta_path if type(f).__module__ != game.released.hook.__name__]
