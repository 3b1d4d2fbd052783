"""Makes .venv and installs the project at its pinned versions, for `scripts/run` and `scripts/test`.

Usage: python scripts/bootstrap.py run|test. It needs only the standard library, and talks on standard error.
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PINS = ROOT / "scripts" / "constraints.txt"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CPU_BUILDS = "https://download.pytorch.org/whl/cpu"
SELDOM_IMPORTED = (
    r"site-packages.(torch|transformers|sympy|scipy|sklearn|networkx|onnx\b|onnxruntime.transformers|mypy)"
)


def pip(*arguments: str, silent: bool = False) -> bool:
    command = [str(PYTHON), "-m", "pip", "install", "-qq", "--no-compile", "--disable-pip-version-check"]
    output = subprocess.DEVNULL if silent else sys.stderr
    return not subprocess.call([*command, *arguments], stdin=subprocess.DEVNULL, stdout=output, stderr=output)


def install_cpu_torch() -> bool:
    """On Linux the default build of torch brings gigabytes of CUDA. Elsewhere it is already the CPU build."""
    if sys.platform != "linux":
        return True
    pin = next(line for line in PINS.read_text(encoding="utf-8").splitlines() if line.startswith("torch=="))
    wanted = ("--no-deps", f"{pin}+cpu")
    return pip(*wanted, silent=True) or pip(*wanted, "--index-url", CPU_BUILDS)


def compile_ahead() -> None:
    """Byte-compile what questions import, even where Python is told not to. The rest would take longer than pip did."""
    folders = [str(ROOT / "rulebot"), str(VENV)]
    command = [str(PYTHON), "-m", "compileall", "-qq", "-j0", "-x", SELDOM_IMPORTED, *folders]
    subprocess.call(command, stdout=sys.stderr)


def set_up(purpose: str) -> None:
    # `scripts/environment.sh` compares the same text, to skip this script when nothing has changed.
    wanted = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()
    stamp = VENV / f"installed-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up rulebot in .venv. This happens once, and takes a minute or two.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        sys.exit(f"Could not make .venv ({error}). On Debian or Ubuntu, install python3-venv first.")
    project = f"{ROOT}[dev]" if purpose == "test" else str(ROOT)
    if not (install_cpu_torch() and pip("--constraint", PINS.as_uri(), "--editable", project)):
        sys.exit("Could not install rulebot. Check the network and the free disk space, then run this again.")
    compile_ahead()
    for done in {purpose, "run"}:
        (VENV / f"installed-{done}").write_bytes(wanted)


def main(purpose: str) -> None:
    VENV.mkdir(exist_ok=True)
    with (VENV / "setup.lock").open("wb") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        set_up(purpose)


if __name__ == "__main__":
    main(sys.argv[1])
