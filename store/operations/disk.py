"""The room on a disk, and getting files onto it."""

import os
import shutil
from pathlib import Path

MB = 1024 * 1024


def free_mb(folder: Path) -> float:
    """Without limit if there is no such folder, as with an outside Redis."""
    try:
        return shutil.disk_usage(folder).free / MB
    except OSError:
        return float("inf")


def resuming_mb(min_free_mb: int) -> float:
    """Writes resume with more room than they stop at, so that they do not start and stop by turns."""
    return min_free_mb * 1.25


def sync(*paths: Path) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
