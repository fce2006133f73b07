"""The vectorised twin of each operation's plain meaning. Importing a module enters its kernels."""

from wordlathe.engine.kernels import edits, letters, logic, sounds, structure
from wordlathe.engine.kernels.registry import KERNELS, STREAMS

__all__ = ["KERNELS", "STREAMS", "edits", "letters", "logic", "sounds", "structure"]
