"""Oddtown's towns, lane maps and matches. `oddtown.envs` has the Gymnasium environments."""

from ._library import Error, version
from .maps import LaneMap, Town
from .match import SIDES, Arena, Match

__version__ = version()
__all__ = ["SIDES", "Arena", "Error", "LaneMap", "Match", "Town"]
