"""The listening socket, and the addresses at which phones can reach it. Nothing here connects to anything."""

import errno
import re
import socket
from ipaddress import IPv4Address
from pathlib import Path

import psutil

from rulebot.errors import InputError, RulebotError, os_reason
from rulebot.messages import Message

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and VPNs, whose addresses a phone on the Wi-Fi cannot reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|lx[cd]br|vbox|virtual|vmnet|vmware|u?tun|tap|wg|tailscale|zerotier|vpn"
)
_WIRELESS = re.compile(r"wl|wi-?fi|wireless|inal[aá]mbrica|en0$")
_INTERFACES = Path("/sys/class/net")


def listen(port: int, lan: bool) -> socket.socket:
    """A socket that already accepts connections: on every interface, or else on loopback alone."""
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RulebotError(Message("server.port_busy", port=port)) from None
        raise RulebotError(Message("server.port_closed", port=port, reason=os_reason(error))) from None
    # Connections inherit this. Without it, a reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses(chosen: str | None = None) -> list[str]:
    """This machine's addresses on its networks: the `chosen` one first, or else the likeliest to be the home Wi-Fi."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: _remoteness(*pair))
    addresses = [str(address) for _, address in found if not address.is_loopback]
    return list(dict.fromkeys([*([_checked(chosen, addresses)] if chosen else []), *addresses]))


def _checked(chosen: str, own: list[str]) -> str:
    """It need not be one of the machine's own, since a virtual machine is reached through its host's."""
    try:
        return str(IPv4Address(chosen.strip()))
    except ValueError:
        raise InputError(Message("server.bad_address", address=chosen[:40], own=own or [LOOPBACK])) from None


def _remoteness(interface: str, address: IPv4Address) -> tuple[bool, ...]:
    known = _INTERFACES / interface
    is_wireless = (known / "wireless").exists() or bool(_WIRELESS.match(interface.lower()))
    is_named_virtual = bool(_VIRTUAL.match(interface.lower())) or "virtual" in interface.lower()
    has_no_device = known.exists() and not (known / "device").exists()
    is_gateway = str(address).endswith(".1")  # of a network that this machine made for its own guests
    at_home = str(address).startswith("192.168.")
    return (
        is_named_virtual,
        address.is_link_local,
        not is_wireless,
        has_no_device,
        not address.is_private,
        is_gateway,
        not at_home,
    )
