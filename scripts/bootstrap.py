"""Makes .venv and installs the project at its pinned versions, for `scripts/run` and `scripts/test`.

Usage: python scripts/bootstrap.py run|test [ARGS]. It needs only the standard library, and talks on standard error.
Its messages are here in both languages, since nothing that could read the catalogue is installed yet.
"""

import locale
import os
import platform
import re
import shutil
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

# What pip says, from version 23 on.
FULL_DISK = r"No space left on device|Disk quota exceeded|not enough space on the disk"
BROKEN_DOWNLOAD = (
    r"Max retries exceeded|ReadTimeoutError|ProtocolError|IncompleteRead|incomplete-download|HTTP error \d"
)
UNMET = (
    r"No matching distribution found for ([\w.-]+)",
    r"The user requested \(constraint\) ([\w.-]+)",
    r"Package '([\w.-]+)' requires a different Python",
    r"The conflict is caused by:\s.* depends on ([\w.-]+)",
)

MESSAGES = {
    "starting": (
        "Setting up rulebot in .venv. This happens once, and takes a minute or two.",
        "Instalando rulebot en .venv. Solo hace falta una vez, y tarda un minuto o dos.",
    ),
    "failed": ("Could not install rulebot.", "No se ha podido instalar rulebot."),
    "no_room": (
        "The disk is full. Free about 2 GB for this folder and the temporary one, then run this again.",
        "El disco está lleno. Libera unos 2 GB para esta carpeta y la temporal, y vuelve a intentarlo.",
    ),
    "no_network": (
        "Check the network, and any proxy or index that pip is set to use, then run this again.",
        "Comprueba la conexión a internet, y el proxy o el índice que use pip, y vuelve a intentarlo.",
    ),
    "not_fetched": (
        "pip could not get {package} from the package index.",
        "pip no ha podido descargar {package} del índice de paquetes.",
    ),
    "broken_download": ("A download failed.", "Ha fallado una descarga."),
    "pip_failed": (
        "pip ended with:\n{ending}\nIts whole log is {log}.",
        "pip terminó con:\n{ending}\nSu registro completo está en {log}.",
    ),
    "no_build": (
        "No version of {package} that it can use has a build for {system}.\n"
        "rulebot needs a 64-bit Python 3.11 to 3.14, on macOS 14 or later with Apple silicon, Windows on x64, or Linux "
        "with glibc 2.28 or later.\n"
        "If the trouble is this Python, delete .venv and run `scripts/bootstrap.py run` with one of those. Otherwise "
        "run `rulebot serve --lan` on another computer, and use it from this one's browser.",
        "No hay ninguna versión de {package} que sirva para {system}.\n"
        "rulebot necesita un Python de 64 bits, del 3.11 al 3.14, en macOS 14 o posterior con chip de Apple, Windows "
        "en x64, o Linux con glibc 2.28 o posterior.\n"
        "Si el problema es este Python, borra .venv y ejecuta `scripts/bootstrap.py run` con uno de esos. Si no, "
        "ejecuta `rulebot serve --lan` en otro ordenador, y úsalo desde el navegador de este.",
    ),
    "unpinning": (
        "{pin} cannot be installed on {system}. Trying the versions that pyproject.toml allows, which are untested.",
        "{pin} no se puede instalar en {system}. Pruebo con las versiones que admite pyproject.toml, sin garantías.",
    ),
    "unpinning_all": ("Trying without any of the pinned versions.", "Pruebo sin ninguna de las versiones fijadas."),
    "no_venv": (
        "Could not make .venv ({error}). On Debian or Ubuntu, install python3-venv first.",
        "No se ha podido crear .venv ({error}). En Debian o Ubuntu, instala antes python3-venv.",
    ),
    "system": (
        "{bits}-bit Python {version} on {system} ({machine})",
        "Python {version} de {bits} bits en {system} ({machine})",
    ),
    "glibc": ("Linux with glibc {version}", "Linux con glibc {version}"),
    "no_glibc": ("Linux without glibc", "Linux sin glibc"),
}


def say(name: str, **values: object) -> str:
    """In the language of `--lang`, or else the system's, as rulebot itself will."""
    named = re.findall(r"--lang[ =](\w+)", " ".join(sys.argv[2:]))[-1:]
    settings = (os.environ.get(each) for each in ("RULEBOT_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, (*named, *settings)), None) or locale.setlocale(locale.LC_CTYPE)
    english, spanish = MESSAGES[name]
    return (spanish if setting.lower().startswith(("es", "spanish")) else english).format(**values)


class SetUpError(Exception):
    """Why set-up failed, and the way out."""


class NoBuildError(SetUpError):
    """The index has the package, but no wheel of it that will do."""

    def __init__(self, package: str) -> None:
        super().__init__(say("no_build", package=package, system=this_system()))
        self.package = package


def this_system() -> str:
    if sys.platform == "darwin":
        system = f"macOS {platform.mac_ver()[0]}"
    elif sys.platform == "linux":
        library, version = platform.libc_ver()
        system = say("glibc" if library == "glibc" else "no_glibc", version=version)
    else:
        system = platform.system()
    bits = 64 if sys.maxsize > 2**32 else 32
    return say("system", bits=bits, version=platform.python_version(), system=system, machine=platform.machine())


def canonical(package: str) -> str:
    return re.sub(r"[-_.]+", "-", package).lower()


def read_pins() -> dict[str, str]:
    """Each pinned package's line."""
    lines = re.finditer(r"^([\w.-]+)==\S+", PINS.read_text(encoding="utf-8"), re.MULTILINE)
    return {canonical(line[1]): line[0] for line in lines}


def diagnose(said: str, log: Path) -> SetUpError:
    """pip ends on the same words whether a package has no wheel or the index is out of reach. Its log tells which."""
    logged = log.read_text(encoding="utf-8", errors="replace") if log.exists() else ""
    if re.search(FULL_DISK, said + logged):
        return SetUpError(say("no_room"))
    if unmet := next(filter(None, (re.search(pattern, said) for pattern in UNMET)), None):
        package = canonical(unmet[1])
        spelt = package.replace("-", "[-_.]")
        unreached = re.search(rf"Could not fetch URL \S+/{spelt}/: (?!404)", logged)
        listed = re.search(rf"/{spelt}-\d\S*\.(whl|tar\.gz|zip)", logged, re.IGNORECASE)
        if listed and not unreached:
            return NoBuildError(package)
        return SetUpError(f"{say('not_fetched', package=package)} {say('no_network')}")
    if re.search(BROKEN_DOWNLOAD, said):
        return SetUpError(f"{say('broken_download')} {say('no_network')}")
    ending = "\n".join(said.strip().splitlines()[-15:])
    return SetUpError(say("pip_failed", ending=ending, log=log))


def pip(*arguments: str) -> None:
    """Installs wheels only: a build of torch or FAISS from source would take long, and fail on most computers."""
    log = VENV / "setup.log"
    log.unlink(missing_ok=True)
    command = [str(PYTHON), "-m", "pip", "install", "--no-compile", "--disable-pip-version-check", "--no-input"]
    done = subprocess.run(
        [*command, "--only-binary=:all:", "--log", str(log), *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        raise diagnose(done.stdout.decode("utf-8", "replace"), log)
    log.unlink(missing_ok=True)


def release(package: str, pins: dict[str, str]) -> None:
    print(say("unpinning", pin=pins.pop(package), system=this_system()), file=sys.stderr)


def install_cpu_torch(pins: dict[str, str]) -> None:
    """On Linux the default build of torch brings gigabytes of CUDA. Elsewhere it is already the CPU build."""
    if sys.platform != "linux":
        return
    pinned = ("--no-deps", f"{pins['torch']}+cpu")
    try:
        pip(*pinned)  # for a mirror or a folder of wheels that has it
    except SetUpError:
        try:
            pip(*pinned, "--index-url", CPU_BUILDS)
        except NoBuildError:
            release("torch", pins)
            declared = re.findall(r'"(torch[<>=~][^"]+)"', (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
            pip("--no-deps", *declared, "--index-url", CPU_BUILDS)


def install(project: str) -> None:
    """Gives up one pin at a time, to stay close to what was tested, and all of them only if that is not enough."""
    pins = read_pins()
    install_cpu_torch(pins)
    kept = VENV / "constraints.txt"
    while True:
        kept.write_text("\n".join(pins.values()), encoding="utf-8")
        try:
            return pip("--constraint", kept.as_uri(), "--editable", project)
        except NoBuildError as error:
            if error.package in pins:
                release(error.package, pins)
            elif pins:
                print(say("unpinning_all"), file=sys.stderr)
                pins.clear()
            else:
                raise


def make_venv() -> None:
    try:
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        said = f"{error} {getattr(error, 'output', '')}"
        if re.search(FULL_DISK, said) or shutil.disk_usage(VENV).free < 20_000_000:
            raise SetUpError(say("no_room")) from error
        raise SetUpError(say("no_venv", error=error)) from error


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
    print(say("starting"), file=sys.stderr)
    make_venv()
    install(f"{ROOT}[dev]" if purpose == "test" else str(ROOT))
    compile_ahead()
    for done in {purpose, "run"}:
        (VENV / f"installed-{done}").write_bytes(wanted)


def main(purpose: str) -> None:
    try:
        VENV.mkdir(exist_ok=True)
        with (VENV / "setup.lock").open("wb") as lock:
            if sys.platform != "win32":
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
            set_up(purpose)
    except (SetUpError, OSError) as error:
        sys.exit(f"{say('failed')} {say('no_room') if re.search(FULL_DISK, str(error)) else error}")


if __name__ == "__main__":
    main(sys.argv[1])
