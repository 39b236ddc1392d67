"""Lets a helping process give way to the window when they compete for a core."""

import ctypes
import os
import sys
from typing import NamedTuple


class Priority(NamedTuple):
    niceness: int
    windows_class: int


BELOW_NORMAL = Priority(7, 0x4000)
IDLE = Priority(19, 0x40)


def lower_priority(priority: Priority) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), priority.windows_class)  # -1 is this process.
    else:
        os.nice(priority.niceness)
