"""188D: composition, then composition, transition and distribution for eight properties."""

import numpy as np

from dbpflow.features.batch import UNKNOWN, Batch, FeatureSet
from dbpflow.features.composition import frequencies
from dbpflow.io.proteins import AMINO_ACIDS
from dbpflow.loops.standalone import standalone

GROUPS = {
    "hydrophobicity": ("RKEDQN", "GASTPHY", "CVLIMFW"),
    "volume": ("GASCTPD", "NVEQIL", "MHKFRYW"),
    "polarity": ("LIFWCMVY", "PATGS", "HQRKNED"),
    "polarizability": ("GASDT", "CPNVEQIL", "KMHFRYW"),
    "charge": ("KR", "ANCQGHILMFPSTWYV", "DE"),
    "tension": ("GQDNAHR", "KTSEC", "ILMFPWYV"),
    "structure": ("EALMQKRH", "VIYCWFT", "GNPSD"),
    "accessibility": ("ALFCGIVW", "RKQEND", "MPSTHY"),
}
_BLOCK = [
    *("c1", "c2", "c3", "t12", "t13", "t23"),
    *(f"d{group}_{place}" for group in "123" for place in ("first", "25", "50", "75", "last")),
]


def ctd188() -> FeatureSet:
    group_of = np.full((len(GROUPS), UNKNOWN + 1), 3, np.uint8)
    for prop, groups in enumerate(GROUPS.values()):
        for group, letters in enumerate(groups):
            group_of[prop, [AMINO_ACIDS.index(letter) for letter in letters]] = group

    def compute(batch: Batch) -> np.ndarray:
        blocks = np.zeros((len(batch.sequences), len(_BLOCK) * len(GROUPS)))
        members, pairs = np.empty((3, batch.longest + 1), np.int32), np.empty(16, np.int32)
        _blocks(*batch.residues, group_of, members, pairs, blocks)
        return np.hstack((100 * frequencies(batch), blocks))

    names = [*AMINO_ACIDS, *(f"{prop}_{name}" for prop in GROUPS for name in _BLOCK)]
    return FeatureSet([f"ctd_{name}" for name in names], compute)


@standalone
def _blocks(
    codes: np.ndarray,
    starts: np.ndarray,
    group_of: np.ndarray,
    members: np.ndarray,
    pairs: np.ndarray,
    out: np.ndarray,
) -> None:
    ones, twos, threes = members[0], members[1], members[2]  # each group's 1-based positions
    for protein in range(len(out)):
        residues = codes[starts[protein] : starts[protein + 1]]
        length = len(residues)
        for prop in range(len(group_of)):
            groups, block = group_of[prop], out[protein, 21 * prop :]
            pairs[:] = 0
            n1 = n2 = n3 = np.uint32(0)
            previous = np.uint8(3)
            # Every list takes each position, and only the right one keeps it: no branch to miss.
            for i in range(length):
                group = groups[residues[i]]
                ones[n1] = twos[n2] = threes[n3] = i + 1
                n1 = np.uint32(n1 + (group == 0))
                n2 = np.uint32(n2 + (group == 1))
                n3 = np.uint32(n3 + (group == 2))
                pairs[np.uint8(4 * previous + group)] += 1
                previous = group
            for k, (a, b) in enumerate(((0, 1), (0, 2), (1, 2))):
                block[3 + k] = 100 * (pairs[4 * a + b] + pairs[4 * b + a]) / max(length - 1, 1)
            for g, count in enumerate((np.int64(n1), np.int64(n2), np.int64(n3))):
                block[g] = 100 * count / length
                for quarter in range(5):
                    rank = quarter * count // 4 if quarter else min(count, np.int64(1))
                    if rank:
                        block[6 + 5 * g + quarter] = 100 * members[g, rank - 1] / length
