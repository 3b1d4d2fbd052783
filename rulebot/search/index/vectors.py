"""Vectors held in FAISS."""

import faiss
import numpy as np
from numpy.typing import NDArray

from rulebot.search.models.networks import Floats

_REACH = 0.32  # no part of a lesson's signature lies farther from zero, or only by little


def in_bytes(rows: Floats) -> NDArray[np.uint8]:
    """A byte for each number, as FAISS decodes them. It moves a product by about a thousandth."""
    codes: NDArray[np.uint8] = np.clip((rows + _REACH) / (2 * _REACH) * 255, 0, 255).astype(np.uint8)
    return codes


class Vectors:
    """An exact index by inner product. One game never has enough vectors to need an approximate one."""

    def __init__(self, rows: NDArray[np.float16] | NDArray[np.uint8], before: "Vectors | None" = None) -> None:
        """In half precision, or `in_bytes`, as stored: loading is a copy, with nothing to convert.

        The rows are numbered after those `before`, which are shared and not copied.
        """
        first = before.count if before else 0
        self.count: int = first + len(rows)
        self._blocks: list[tuple[int, faiss.IndexScalarQuantizer]] = list(before._blocks) if before else []
        if len(rows):
            width = rows.shape[1]
            kind = faiss.ScalarQuantizer.QT_8bit_uniform if rows.dtype == np.uint8 else faiss.ScalarQuantizer.QT_fp16
            block = faiss.IndexScalarQuantizer(width, kind, faiss.METRIC_INNER_PRODUCT)
            block.train(np.outer([-_REACH, _REACH], np.ones(width)).astype(np.float32))
            block.add_sa_codes(np.ascontiguousarray(rows).view(np.uint8))
            self._blocks.append((first, block))

    def similarities(self, vector: Floats) -> Floats:
        """The product of the vector with every row."""
        faiss.omp_set_num_threads(1)  # it is set per thread; waking a pool costs more than one search
        scores = np.zeros(self.count, np.float32)
        for first, block in self._blocks:
            _, found, rows = block.range_search(vector[None], -np.inf)
            scores[first + rows] = found
        return scores

    def nearest(self, vector: Floats, count: int) -> tuple[Floats, NDArray[np.int64]]:
        """The products with the nearest of one or more rows, and their numbers, best first."""
        faiss.omp_set_num_threads(1)
        found = [(first, *block.search(vector[None], min(count, block.ntotal))) for first, block in self._blocks]
        scores = np.concatenate([each[0] for _, each, _ in found])
        best = np.argsort(-scores, kind="stable")[:count]
        return scores[best], np.concatenate([first + rows[0] for first, _, rows in found])[best]

    def rows(self, numbers: NDArray[np.int64]) -> Floats:
        faiss.omp_set_num_threads(1)
        rows = np.empty((len(numbers), self._blocks[0][1].d), np.float32)
        for first, block in self._blocks:
            held = (numbers >= first) & (numbers < first + block.ntotal)
            rows[held] = block.reconstruct_batch(numbers[held] - first)
        return rows
