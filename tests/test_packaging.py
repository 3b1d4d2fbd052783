import subprocess
import sys
import zipfile

import rulebot
from tests.conftest import ROOT
from tests.running import as_json, output


def test_the_wheel_answers_from_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    outside = {"cwd": tmp_path, "env": {"PYTHONPATH": tmp_path / "site"}}
    where = output("--version", before="from rulebot.paths import BUNDLED; print(BUNDLED)", **outside)
    assert str(tmp_path / "site") in where
    assert as_json("ask", "-g", "corona", "can I steal from the shared reserve?", **outside)["status"] == "answered"


def test_the_manual_names_the_whole_public_api():
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    names = [*rulebot.__all__, *(name for name in vars(rulebot.Rulebot) if not name.startswith("_"))]
    assert [name for name in names if f"`{name}" not in manual] == []
