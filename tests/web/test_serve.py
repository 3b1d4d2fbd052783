"""`rulebot serve` as a person runs it. Every connection here goes to loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import psutil
import pytest

from rulebot import InputError
from rulebot.web import network
from rulebot.web.network import LOOPBACK, lan_addresses, listen

SERVE = [sys.executable, "-m", "rulebot", "serve"]


@pytest.fixture
def start():
    """Starts a server, and returns it with what it printed."""
    started = []

    def run(*options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(
            subprocess.Popen([*SERVE, "--port", "0", *options], env={**os.environ, "PYTHONUTF8": "1"}, **pipes)
        )
        printed = ""
        while "Ctrl-C" not in printed:
            printed += (line := started[-1].stdout.readline())
            assert line, started[-1].stderr.read()
        return started[-1], printed

    yield run
    for server in started:
        server.kill()
        server.communicate()


def test_it_listens_on_loopback_alone_with_the_hosts_game(start):
    server, printed = start("-g", "corona")
    link = re.search(r"http://127\.0\.0\.1:\d+/", printed)[0]
    assert httpx.get(f"{link}api/table", trust_env=False, timeout=60).json()["game"] == "old-kings-crown"
    listening = [each for each in psutil.Process(server.pid).net_connections() if each.status == psutil.CONN_LISTEN]
    assert [each.laddr.ip for each in listening] == [LOOPBACK]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_lan_prints_two_links_and_logs_neither(start):
    server, printed = start("--lan")
    player = re.search(r"Players: \S+key=(\S+)", printed)[1]
    base, host = re.search(r"Host: +(http://127\.0\.0\.1:\d+)/\?key=(\S+)", printed).groups()
    assert ("█" in printed) == bool(lan_addresses())
    with httpx.Client(base_url=base, trust_env=False, timeout=60) as client:
        assert client.get("/api/games").status_code == 401
        assert [client.get("/api/table", params={"key": key}).json()["host"] for key in (player, host)] == [False, True]
        assert client.get("/api/invitation", params={"key": player}).headers["content-type"] == "image/svg+xml"
    server.send_signal(signal.SIGINT)
    logged = "".join(server.communicate(timeout=600))
    assert server.returncode == 0
    assert not any(secret in logged for secret in (player, host, "Traceback"))


def test_a_busy_port_is_named():
    with listen(0, lan=False) as busy:
        port = busy.getsockname()[1]
        run = subprocess.run([*SERVE, "--port", str(port)], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stdout) == (1, "")
    assert f"Port {port} is already in use" in run.stderr
    assert "--port" in run.stderr


def test_the_qr_code_prefers_the_wifi(monkeypatch, tmp_path):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "mybridge": "192.168.122.1",
        "eth0": "192.168.1.20",
        "wlan0": "10.0.0.5",
        "wlan1": "192.168.9.9",
    }
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in interfaces.items()}
    entries["wlan0"].append(SimpleNamespace(family=socket.AF_INET6, address="fe80::1"))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "wlan1") for name in entries}
    )
    monkeypatch.setattr(network, "_INTERFACES", tmp_path)
    assert lan_addresses() == ["10.0.0.5", "192.168.1.20", "192.168.122.1", "169.254.3.4", "172.17.0.1"]
    assert lan_addresses("192.168.1.20")[:3] == ["192.168.1.20", "10.0.0.5", "192.168.122.1"]
    with pytest.raises(InputError, match=r"This computer has: 10\.0\.0\.5, "):
        lan_addresses("my-laptop")
