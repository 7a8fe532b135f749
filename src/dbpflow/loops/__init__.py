"""Hot loops, compiled by Numba: `standalone` to read and score proteins, `compiled` to train."""
