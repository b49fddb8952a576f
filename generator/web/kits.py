"""Validated kits, made one at a time in another process and kept in memory for a while.

A kit takes seconds and holds the PDF lock meanwhile. Made here, it would stall every preview.
"""

import hashlib
import io
import threading
import zipfile
from collections.abc import Callable

from generator import Kit
from generator.loading.limits import MEGABYTE
from generator.web.drafts import Draft
from generator.web.findings import Finished, finish
from generator.workers import Worker, WorkerLost

_KEPT_KITS = 32
_KEPT_BYTES = 100 * MEGABYTE
_ZIP_DATE = (2000, 1, 1, 0, 0, 0)  # the same deck gives the same zip


class Unwanted(Exception):
    """The page that asked has moved on."""


class Kits:
    def __init__(self) -> None:
        self._kept: dict[str, Finished] = {}  # from the longest unused to the latest
        self._keeping, self._making = threading.Lock(), threading.Lock()
        self._worker = Worker(finish)

    def get(self, key: str) -> Finished | None:
        with self._keeping:
            if key in self._kept:
                self._kept[key] = self._kept.pop(key)
            return self._kept.get(key)

    def make(self, draft: Draft, unwanted: Callable[[], bool]) -> tuple[str, Finished]:
        key = hashlib.sha256(ascii(draft).encode()).hexdigest()[:32]
        if finished := self.get(key):
            return key, finished
        while not self._making.acquire(timeout=0.1):
            if unwanted():
                raise Unwanted
        try:
            if not (finished := self.get(key)):
                if unwanted():
                    raise Unwanted
                self._keep(key, finished := self._finish(draft))
        finally:
            self._making.release()
        return key, finished

    def close(self) -> None:
        self._worker.close()

    def _finish(self, draft: Draft) -> Finished:
        try:
            return self._worker.call(draft)
        except WorkerLost:  # it may have been ended while idle, so the deck gets one more try
            self._worker.close()
            self._worker = Worker(finish)
            return self._worker.call(draft)

    def _keep(self, key: str, finished: Finished) -> None:
        def size() -> int:
            return sum(len(data) for one in self._kept.values() for data in one.kit.files.values())

        with self._keeping:
            self._kept[key] = finished
            while len(self._kept) > _KEPT_KITS or (len(self._kept) > 1 and size() > _KEPT_BYTES):
                del self._kept[next(iter(self._kept))]


def zipped(kit: Kit, folder: str) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in kit.files.items():
            entry = zipfile.ZipInfo(f"{folder}/{name}", _ZIP_DATE)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()
