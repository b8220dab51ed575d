"""The listening socket, and the addresses at which it can be reached."""

import errno
import ipaddress
import socket

from samedeal.cli.failure import fail
from samedeal.web.edge.address import lan_ip


def listen(host: str, port: int, *, lan: bool) -> socket.socket:
    """A failure ends the process with one line."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Phones are invited by an IPv4 address, which an IPv6 socket answers only if it is told to.
    both = lan and family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(
                f"Port {port} is already in use. Stop what is using it, or choose one with --port."
            )
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        fail(f"Cannot listen on {host!r}, port {port}: {cause}.")


def reached_at(bound: str, *, lan: bool) -> tuple[str, str | None]:
    """The IP address to use on this computer, and the one for other devices if there is one."""
    ip = ipaddress.ip_address(bound)
    if not ip.is_unspecified:
        return bound, None if ip.is_loopback else bound
    # In a container the machine's own address is of no use to anyone, so it takes --lan.
    return "::1" if ip.version == 6 else "127.0.0.1", lan_ip() if lan else None
