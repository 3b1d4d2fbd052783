"""Prepared models in the cache: which ones, whether they are whole, and getting them prepared."""

import json
import os
import shutil
import sys
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from rulebot.errors import RulebotError
from rulebot.messages import Message
from rulebot.paths import locked, writing_to
from rulebot.text import slug
from rulebot.types import Progress

Role = Literal["embedder", "reranker"]
ROLES: tuple[Role, ...] = ("embedder", "reranker")
DEFAULT_MODELS = {
    "embedder": "ibm-granite/granite-embedding-107m-multilingual",
    "reranker": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
}
# The adapters and the thresholds fit these very weights. After changing one, train them again.
REVISIONS = {
    DEFAULT_MODELS["embedder"]: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
    DEFAULT_MODELS["reranker"]: "1427fd652930e4ba29e8149678df786c240d8825",
}
FORMAT = 1
MANIFEST = "manifest.json"
TRAINED = Path(__file__).parent.with_name("trained")


def adapter_path(role: Role) -> Path:
    """Written by `python -m scripts.training.adapter`."""
    return TRAINED / f"{role}.npz"


@dataclass(frozen=True)
class StoredModel:
    """One model's place in the cache."""

    cache: Path
    role: Role

    @property
    def name(self) -> str:
        """A name on the model hub, or a folder."""
        return os.environ.get(f"RULEBOT_{self.role.upper()}") or DEFAULT_MODELS[self.role]

    @property
    def _title(self) -> Message:
        return Message(f"upkeep.subject_{self.role}")

    @property
    def is_calibrated(self) -> bool:
        """Whether this is the model, or a local copy of the model, that the confidence was fitted to."""
        return Path(self.name).name == Path(DEFAULT_MODELS[self.role]).name

    @property
    def adapter(self) -> Path | None:
        return adapter_path(self.role) if self.is_calibrated and adapter_path(self.role).exists() else None

    @cached_property
    def folder(self) -> Path:
        """Named for all that shapes the model's output, so that a new adapter is prepared anew."""
        mark = zlib.crc32(
            os.fsencode(self.name + REVISIONS.get(self.name, "")), _checksum(self.adapter) if self.adapter else 0
        )
        return self.cache / "models" / f"{slug(Path(self.name).name)}-{mark:08x}-v{FORMAT}"

    def state(self, thorough: bool = False) -> Literal["ready", "missing", "damaged"]:
        """Reads every byte only of a file that has been touched since it was written, unless `thorough`."""
        if not self.folder.exists():
            return "missing"
        try:
            files = json.loads((self.folder / MANIFEST).read_bytes())["files"]
            for name, (size, modified, checksum) in files.items():
                stat = (self.folder / name).stat()
                touched = thorough or stat.st_mtime_ns != modified
                if stat.st_size != size or (touched and _checksum(self.folder / name) != checksum):
                    return "damaged"
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return "damaged"
        return "ready"

    def ensure(self, progress: Progress, thorough: bool = False) -> Path:
        """The model's folder, prepared first if it is missing or damaged."""
        if self.state(thorough) != "ready":
            progress(Message("progress.preparing", model=self._title), 0, 0)
            with locked(self.folder.with_name(f"{self.folder.name}.lock")):
                if self.state(thorough) != "ready":
                    self._prepare(progress)
        return self.folder

    def _prepare(self, progress: Progress) -> None:
        # A folder of its own: the child of a killed rulebot may still be writing to the last one.
        partial = self.folder.with_name(f"{self.folder.name}.partial-{os.urandom(4).hex()}")
        with writing_to(self.folder.parent):
            for leftover in self.folder.parent.glob(f"{self.folder.name}.partial-*"):
                shutil.rmtree(leftover, ignore_errors=True)
            partial.mkdir()
            try:
                self._convert(partial, progress)
                files = {
                    path.name: [path.stat().st_size, path.stat().st_mtime_ns, _checksum(path)]
                    for path in partial.iterdir()
                }
                (partial / MANIFEST).write_text(json.dumps({"format": FORMAT, "files": files}), encoding="utf-8")
                shutil.rmtree(self.folder, ignore_errors=True)
                partial.rename(self.folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)

    def _convert(self, target: Path, progress: Progress) -> None:
        """Run the conversion in a child process, so that torch and its memory never enter this one."""
        import subprocess

        command = [sys.executable, "-P", "-m", "rulebot.search.models.converting", self.role, self.name, str(target)]
        command += [str(self.adapter)] if self.adapter else []
        failure = Message("upkeep.stopped")
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as child:
            try:
                for line in child.stdout or ():
                    if line.startswith(b"{"):
                        report = json.loads(line)
                        if "error" in report:
                            failure = Message.from_json(report["error"])
                        if "task" in report:
                            step = Message.from_json(report["task"])
                            task = Message("progress.preparing_step", model=self._title, step=step)
                            progress(task, report["done"], report["of"])
            except BaseException:
                child.kill()
                raise
        if child.returncode:
            raise RulebotError(Message("upkeep.not_prepared", model=self.name, cause=failure))


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
