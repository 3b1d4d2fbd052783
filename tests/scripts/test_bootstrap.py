"""Set-up, with the real pip, a made-up project and a folder of empty wheels."""

import io
import os
import socket
import sys
import tarfile
import tomllib
import venv
import zipfile
from pathlib import Path

import pip
import pytest

from scripts import bootstrap

ELSEWHERE = "py3-none-macosx_99_0_arm64"
BACKEND = """
import shutil

def build_editable(folder, config_settings=None, metadata_directory=None):
    shutil.copy("game-1-py3-none-any.whl", folder)
    return "game-1-py3-none-any.whl"
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes torch from an index of its own")


def wheel(folder, name, version, *needs, tag="py3-none-any"):
    stem = f"{name.replace('-', '_')}-{version}"
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{stem}-{tag}.whl", "w") as archive:
        requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
        archive.writestr(
            f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}"
        )
        archive.writestr(f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        archive.writestr(f"{stem}.dist-info/RECORD", "")


def installed():
    return {folder.name.removesuffix(".dist-info") for folder in bootstrap.VENV.rglob("*.dist-info")} - {"game-1"}


def failure():
    with pytest.raises(SystemExit) as stopped:
        bootstrap.main("run")
    assert not (bootstrap.VENV / "installed-run").exists()
    return str(stopped.value)


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """The only place where pip looks. It has everything but faiss-cpu."""
    root, folder = tmp_path / "a clone", tmp_path / "wheels"
    wheel(root, "game", "1", "faiss-cpu>=1", "numpy>=1")
    (root / "backend.py").write_text(BACKEND)
    (root / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
        '[tool.game]\ndependencies = ["torch>=2"]\n'
    )
    (root / "pins.txt").write_text("# Pins\nfaiss-cpu==3\nnumpy==1\ntorch==3\n")
    for name, version in (("numpy", "1"), ("numpy", "2"), ("torch", "3+cpu")):
        wheel(folder, name, version)

    # Lending pip to the new environment saves installing it there for each test.
    (tmp_path / "lent").mkdir()
    (tmp_path / "lent" / "pip").symlink_to(Path(pip.__file__).parent)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lent"))
    monkeypatch.setattr(bootstrap, "make_venv", lambda: venv.create(root / ".venv", symlinks=True))
    monkeypatch.setattr(bootstrap, "compile_ahead", lambda: None)
    monkeypatch.setattr(bootstrap, "PYTHON", root / bootstrap.PYTHON.relative_to(bootstrap.ROOT))
    monkeypatch.setattr(bootstrap, "ROOT", root)
    monkeypatch.setattr(bootstrap, "VENV", root / ".venv")
    monkeypatch.setattr(bootstrap, "PINS", root / "pins.txt")
    monkeypatch.setattr(bootstrap, "CPU_BUILDS", (tmp_path / "cpu").as_uri())
    for variable in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(variable)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    return folder


def test_the_pins_are_kept_where_they_have_wheels(wheels, capsys):
    wheel(wheels, "faiss-cpu", "3")
    wheel(wheels, "faiss-cpu", "4")
    bootstrap.main("run")
    assert installed() >= {"faiss_cpu-3", "numpy-1"}
    assert "Trying" not in capsys.readouterr().err


def test_only_the_pin_without_a_wheel_is_given_up(wheels, capsys):
    wheel(wheels, "faiss-cpu", "3", tag=ELSEWHERE)
    wheel(wheels, "faiss-cpu", "2")
    bootstrap.main("run")
    assert installed() >= {"faiss_cpu-2", "numpy-1"}
    assert "faiss-cpu==3 cannot be installed on" in capsys.readouterr().err


def test_a_pin_in_the_way_of_the_fallback_is_given_up_too(wheels):
    wheel(wheels, "faiss-cpu", "3", tag=ELSEWHERE)
    wheel(wheels, "faiss-cpu", "2", "numpy>=2")
    bootstrap.main("run")
    assert installed() >= {"faiss_cpu-2", "numpy-2"}


def test_a_package_without_a_build_is_named_and_never_compiled(wheels):
    wheel(wheels, "faiss-cpu", "3", tag=ELSEWHERE)
    script = f"open({str(wheels / 'compiled')!r}, 'w')".encode()
    with tarfile.open(wheels / "faiss_cpu-3.tar.gz", "w:gz") as source:
        member = tarfile.TarInfo("faiss_cpu-3/setup.py")
        member.size = len(script)
        source.addfile(member, io.BytesIO(script))
    message = failure()
    assert f"No version of faiss-cpu that it can use has a build for {bootstrap.this_system()}" in message
    assert "network" not in message
    assert not (wheels / "compiled").exists()


@linux
def test_torch_falls_back_on_another_cpu_build(wheels, capsys):
    (wheels / "torch-3+cpu-py3-none-any.whl").unlink()
    wheel(wheels, "torch", "2+cpu")
    wheel(wheels, "faiss-cpu", "3")
    bootstrap.main("run")
    assert installed() == {"torch-2+cpu", "faiss_cpu-3", "numpy-1"}
    assert "torch==3 cannot be installed on" in capsys.readouterr().err


def test_no_network_is_no_reason_to_give_up_a_pin(wheels, monkeypatch, capsys):
    wheel(wheels, "faiss-cpu", "2")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/simple")
        monkeypatch.setenv("PIP_RETRIES", "0")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert "could not get faiss-cpu from the package index. Check the network" in failure()
    assert "Trying" not in capsys.readouterr().err


def test_an_index_without_the_package_is_not_blamed_on_the_system(wheels):
    assert "could not get faiss-cpu from the package index" in failure()


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.", "Check the network"),
        ("ERROR: Wheel 'numpy' is invalid.", "Wheel 'numpy' is invalid"),
    ],
)
def test_other_failures_are_told_apart(tmp_path, said, cause):
    assert cause in str(bootstrap.diagnose(said, tmp_path / "setup.log"))


def test_the_project_declares_the_torch_that_the_fallback_installs():
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert any(need.startswith("torch>=") for need in project["dependencies"])
    assert "torch" in bootstrap.read_pins()


@pytest.mark.parametrize(
    ("arguments", "setting", "expected"),
    [
        ([], "es_ES.UTF-8", "El disco está lleno"),
        (["games", "--lang", "es"], "en_GB.UTF-8", "El disco está lleno"),
        (["--lang=en", "games"], "es_ES.UTF-8", "The disk is full"),
    ],
)
def test_set_up_speaks_the_users_language(monkeypatch, tmp_path, arguments, setting, expected):
    monkeypatch.delenv("RULEBOT_LANG")
    monkeypatch.setenv("LC_ALL", setting)
    monkeypatch.setattr(sys, "argv", ["bootstrap.py", "run", *arguments])
    assert expected in str(bootstrap.diagnose("No space left on device", tmp_path / "setup.log"))
