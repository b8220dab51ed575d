"""Where other people can reach this server."""

import ipaddress
import os
import platform
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass

import ifaddr

# Containers, virtual machines and VPNs have private addresses too, but no phone is on them.
_NOT_THE_LAN = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")
_HOME_NETWORK = ipaddress.ip_network("192.168.0.0/16")


@dataclass(frozen=True, slots=True)
class Address:
    """Origins such as ``https://cards.example``: one that the host gave, and one on the LAN."""

    public: str | None = None
    lan: str | None = None


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_ip() -> str | None:
    """This machine's address on the local network, if it has one."""
    return likeliest_lan_ip(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def behind_wsl_nat() -> bool:
    """Whether this is WSL 2 in its default mode, where only Windows can reach our address."""
    try:
        mode = subprocess.run(["wslinfo", "--networking-mode"], capture_output=True, check=False)
    except OSError:
        # A WSL 2 from before `wslinfo` has only NAT. Docker Desktop has its kernel but no distro.
        return "microsoft-standard" in platform.release() and "WSL_DISTRO_NAME" in os.environ
    return mode.stdout.strip() == b"nat"


def likeliest_lan_ip(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """The best of (interface name, IPv4 address) pairs."""
    candidates = [
        (name.lower().startswith(_NOT_THE_LAN), ip not in _HOME_NETWORK, not ip.is_private, str(ip))
        for name, text in interfaces
        if not ((ip := ipaddress.ip_address(text)).is_loopback or ip.is_link_local)
    ]
    return min(candidates)[-1] if candidates else None
