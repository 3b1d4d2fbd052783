"""How much guests may ask of the host's computer, and of its language model, which may cost the host money."""

import math
import threading
import time
from collections import deque
from collections.abc import Mapping

# Seconds -> calls.
MODEL_CALLS = {60: 12, 3600: 120}  # for all the guests together
REQUESTS = {60: 1800}  # for each guest's address; opening the page takes about 60
WORK = {60: 300}  # those of them that search, draw a page or change something


class Allowance:
    def __init__(self, limits: Mapping[int, int]) -> None:
        self._limits = limits
        self._calls: deque[float] = deque(maxlen=max(limits.values()))
        self._lock = threading.Lock()

    def take(self) -> bool:
        return not self.take_or_wait()

    def take_or_wait(self) -> int:
        """0 where the call is allowed, and counted. Otherwise, the seconds until one will be."""
        with self._lock:
            now, calls = time.monotonic(), self._calls
            waits = [calls[-most] + seconds - now for seconds, most in self._limits.items() if len(calls) >= most]
            if (wait := max(waits, default=0)) > 0:
                return math.ceil(wait)
            calls.append(now)
            return 0
