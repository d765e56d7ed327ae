"""Parsing thousands of documents on several processors, with the same result as one by one."""

import gc
import os
import sys
import threading

from checker.documents.base import Document
from checker.documents.parsing import Invalid, from_data, parse, to_data

WORTH_SHARING = 1 << 20
"""Below so many bytes, starting processes costs more than it saves."""
_MAX_WORKERS = 4


def parse_many(contents: list[bytes]) -> list[Document | Invalid]:
    """Workers read the YAML. Models are built here, as sending one back would cost more than building it."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    workers = min(len(os.sched_getaffinity(0)), _MAX_WORKERS) if can_fork else 1
    if workers > 1 and sum(map(len, contents)) >= WORTH_SHARING:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        try:
            with ProcessPoolExecutor(workers, get_context("fork"), gc.disable) as pool:
                return list(map(from_data, pool.map(to_data, contents, chunksize=48)))
        except (OSError, NotImplementedError):
            pass  # Some containers allow no processes or semaphores.
    return list(map(parse, contents))
