"""Where Dovetail keeps things on this computer."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The store, settings, grammars and logs. `DOVETAIL_HOME` replaces it."""
    return Path(os.environ.get("DOVETAIL_HOME") or platformdirs.user_data_dir("dovetail", appauthor=False))


def cache_folder() -> Path:
    """What can be fetched again: the parser."""
    return Path(platformdirs.user_cache_dir("dovetail", appauthor=False))
