"""Measures each speed goal beside its baseline. It needs Linux and Xvfb."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # its greeting would land in the table
