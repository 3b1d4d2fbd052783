"""The listening socket, and the addresses at which phones can reach it. Nothing here connects to anything."""

import errno
import socket
from ipaddress import IPv4Address

import psutil

from rulebot.errors import RulebotError

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and VPNs, whose addresses a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "tun", "utun", "wg", "tailscale")


def listen(port: int, lan: bool) -> socket.socket:
    """A socket that already accepts connections: on every interface, or else on loopback alone."""
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise RulebotError(f"Port {port} {cause}. Choose another with --port, or let --port 0 find one.") from None
    # Connections inherit this. Without it, a reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This machine's addresses on its networks, the one likeliest to be the home Wi-Fi first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower(), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: _remoteness(*pair))
    return list(dict.fromkeys(str(address) for _, address in found if not address.is_loopback))


def _remoteness(interface: str, address: IPv4Address) -> tuple[bool, ...]:
    at_home = str(address).startswith("192.168.")
    return interface.startswith(_VIRTUAL), address.is_link_local, not address.is_private, not at_home
