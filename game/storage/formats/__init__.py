"""How a pupil is written down. A released format's module is frozen; `upgrade` moves on from it."""
