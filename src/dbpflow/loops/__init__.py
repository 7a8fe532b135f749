"""Hot loops, compiled by Numba: `standalone` where possible, and otherwise `compiled`."""
