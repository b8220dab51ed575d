"""What a Redis user must be allowed. A script that is refused half way is not undone."""

from samedeal.store import keys
from samedeal.store.redis.errors import StoreUnusable

ACL_RULES = (
    "~samedeal:* &samedeal:* &__redis__:invalidate +@read +@write +@scripting +@connection "
    "+@pubsub -@dangerous +info +time +client|list +cluster|info +cluster|nodes +cluster|slots"
)

# Commands on a key, by the fewest arguments that they take after it.
_ON_A_KEY = (
    "DEL EXISTS GET HGETALL HKEYS HLEN HVALS INCR PERSIST PTTL SCARD SPOP ZCARD",
    "HDEL HEXISTS HGET HMGET LINDEX PEXPIRE PEXPIREAT RPUSH SADD SET ZMSCORE ZRANK ZREM ZSCORE",
    "HINCRBY HSET HSETNX LRANGE ZADD ZCOUNT ZINCRBY ZRANGE ZREMRANGEBYRANK ZREMRANGEBYSCORE",
)
# Every command of a server's, as it might be sent.
NEEDED = (
    *(
        " ".join([name, keys.probe(keys.TAGS[0]), *"1" * arguments])
        for arguments, names in enumerate(_ON_A_KEY)
        for name in names.split()
    ),
    *(f"PUBLISH {keys.NEWS} 1", f"SUBSCRIBE {keys.NEWS}", f"SET {keys.FORMAT} 1"),
    *("EVALSHA 1 0", "PING", "SCAN 0", "TIME"),
)


def not_allowed(what: str) -> StoreUnusable:
    return StoreUnusable(
        f"This Redis user lacks a right that SameDeal needs ({what}). "
        f"Grant them all with: ACL SETUSER NAME {ACL_RULES}"
    )
