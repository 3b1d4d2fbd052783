"""The model that the user has connected, as `model.yaml` in the home keeps it. The key is never stored."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from urllib.parse import urlsplit

from rulebot.messages import Message
from rulebot.packs.folder import read_file
from rulebot.packs.from_yaml import NAME, file_fields
from rulebot.packs.nodes import parse
from rulebot.packs.to_yaml import dump
from rulebot.paths import write_whole, writing_to

_FILE = "model.yaml"
MAX_TIMEOUT = 600


@dataclass(frozen=True)
class TestResult:
    """How a model did on the cases with known answers."""

    passed: bool
    cases: int
    answerable: int
    settled: int  # of the answerable cases: those that got the right sentences, and no wrong verdict
    wrong: int  # rulings that would have misled a table
    unusable: int  # replies that were late, or not what was asked for
    milliseconds: int  # the median for a question


@dataclass(frozen=True)
class Connection:
    id: str  # made anew by each `connect`; what is remembered of a model is kept under it
    url: str
    name: str
    timeout: int  # the most seconds that a question waits
    test: TestResult | None = None  # None: it is trusted untested

    @property
    def rules(self) -> bool:
        """Whether it may make rulings."""
        return self.test is None or self.test.passed

    @property
    def server(self) -> str:
        return urlsplit(self.url).netloc


def load(home: Path) -> Connection | None:
    if (data := read_file(home, _FILE)) is None:
        return None
    found = file_fields(parse(data, str(home / _FILE)), ("id", "url", "name", "timeout"), ("test",))
    if not NAME.fullmatch(found["id"].text()):
        found["id"].fail(Message("format.bad_id"))
    if not 1 <= found["timeout"].number() <= MAX_TIMEOUT:
        found["timeout"].fail(Message("format.bad_timeout", limit=MAX_TIMEOUT))
    test = None
    if "test" in found:
        counts = found["test"].fields([each.name for each in fields(TestResult)])
        test = TestResult(counts.pop("passed").yes(), **{name: node.number() for name, node in counts.items()})
    return Connection(found["id"].text(), found["url"].text(), found["name"].text(), found["timeout"].number(), test)


def save(home: Path, connection: Connection) -> None:
    write_whole(home / _FILE, dump(asdict(connection)))


def remove(home: Path) -> None:
    with writing_to(home):
        (home / _FILE).unlink(missing_ok=True)
