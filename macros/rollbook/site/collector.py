"""Keeps the search for cyclic garbage out of the author's wait.

A build makes millions of objects and little garbage. Searching them as it goes would take a third of its time.
"""

import atexit
import gc
import threading

_SECONDS_FOR_RELOAD = 1.0

# Python would search once more as it exits.
atexit.register(gc.freeze)


def pause() -> None:
    gc.disable()


def resume(*, serving: bool) -> None:
    # This counts the build's objects as old, so that they are not all searched at once.
    gc.freeze()
    gc.enable()
    gc.unfreeze()
    if serving:
        # Between builds a server does too little to set off a search, and old builds would pile up.
        timer = threading.Timer(_SECONDS_FOR_RELOAD, gc.collect)
        timer.daemon = True
        timer.start()
