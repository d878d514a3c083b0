"""Where phones can reach the teacher's computer."""

from __future__ import annotations

import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import psutil

# Containers, virtual machines and VPNs, to which no phone in the room is joined.
_NOT_THE_ROOM = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "tun", "utun", "wg")


def local_address() -> str | None:
    """This machine's address on the local network, from its interfaces. Nothing is sent."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (
            name.lower().startswith(_NOT_THE_ROOM),
            not address.is_private,
            -int(address),
            str(address),
        )
        for name, entries in psutil.net_if_addrs().items()
        for address in (IPv4Address(e.address) for e in entries if e.family == socket.AF_INET)
        if name in up and not (address.is_loopback or address.is_link_local)
    ]
    return min(found)[-1] if found else None


def is_this_computer(origin: str) -> bool:
    host = urlsplit(origin).hostname or "localhost"
    return host in ("localhost", "::1") or host.startswith("127.")
