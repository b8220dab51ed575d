"""One TLS context for all connections, from the options that redis-py takes."""

import ssl
from typing import Any

from redis.asyncio import SSLConnection
from redis.exceptions import RedisError

from samedeal.store.redis.errors import StoreUnusable

TLS_OPTIONS = (
    *("ssl_ca_certs", "ssl_ca_path", "ssl_ca_data", "ssl_certfile", "ssl_keyfile", "ssl_password"),
    *("ssl_cert_reqs", "ssl_check_hostname", "ssl_min_version", "ssl_ciphers"),
    *("ssl_include_verify_flags", "ssl_exclude_verify_flags"),
)


def tls_context(options: dict[str, Any]) -> ssl.SSLContext:
    """redis-py's own context would trust the system's authorities beside a private one."""
    try:
        asked = SSLConnection(**{name: options[name] for name in TLS_OPTIONS if name in options})
        tls = asked.ssl_context
        context = ssl.create_default_context(
            cafile=tls.ca_certs, capath=tls.ca_path, cadata=tls.ca_data
        )
        context.check_hostname, context.verify_mode = tls.check_hostname, tls.cert_reqs
        # Python 3.13 sets this, and so refuses an authority made by a plain `openssl req -x509`.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        for flag in tls.include_verify_flags or ():
            context.verify_flags |= flag
        for flag in tls.exclude_verify_flags or ():
            context.verify_flags &= ~flag
        context.minimum_version = tls.min_version or context.minimum_version
        if tls.ciphers:
            context.set_ciphers(tls.ciphers)
        if tls.certfile:
            # Without a password, OpenSSL would ask for one at the terminal.
            context.load_cert_chain(tls.certfile, tls.keyfile, tls.password or "")
    except (OSError, RedisError, TypeError, ValueError) as error:
        why = getattr(error, "strerror", None) or "an ssl_ option has a value that it cannot take"
        raise StoreUnusable(f"Cannot set up TLS as the Redis URL asks: {why}.") from None
    return context
