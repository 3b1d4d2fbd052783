"""The real entry point, in a process of its own, with a fault laid on first where a test wants one."""

import json
import os
import subprocess
import sys

NO_NETWORK = """
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen"):
        os._exit(99)
sys.addaudithook(refuse)
"""
# The tests may run as root, whom no permission stops, so the refusal is made where Python asks the system.
READ_ONLY_HOME = """
def refuse(event, arguments):
    writes = event in ("os.mkdir", "os.rename", "os.remove") or (event == "open" and arguments[2] & 3)
    if writes and str(arguments[0]).startswith(os.environ["RULEBOT_HOME"]):
        raise OSError(30, "Read-only file system", str(arguments[0]))
sys.addaudithook(refuse)
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)); sys.dont_write_bytecode = True"


def killed_at(step):
    """Dies without any clean-up just before its nth change to a file name."""
    return f"""
steps = iter(range(1, 1000))
def die(event, arguments):
    if event in ("os.rename", "os.mkdir", "os.rmdir") and os.environ["RULEBOT_HOME"] in str(arguments[0]):
        if next(steps) == {step}:
            os._exit(137)
sys.addaudithook(die)
"""


def start(*arguments, before="", env=None, **options):
    program = f"import os, sys\n{before}\nfrom rulebot.cli import main\nmain()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = {
        **os.environ,
        "PYTHONIOENCODING": "utf-8",
        **{name: str(value) for name, value in (env or {}).items()},
    }
    return subprocess.Popen([sys.executable, "-c", program, *map(str, arguments)], env=environment, **pipes, **options)


def finish(process, typed=b""):
    output, errors = process.communicate(typed if isinstance(typed, bytes) else typed.encode(), timeout=900)
    assert b"Traceback" not in errors, errors.decode()
    return subprocess.CompletedProcess(process.args, process.returncode, output.decode(), errors.decode())


def run(*arguments, typed=b"", **options):
    return finish(start(*arguments, **options), typed)


def output(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def as_json(*arguments, **options):
    return json.loads(output(*arguments, "--json", **options))
