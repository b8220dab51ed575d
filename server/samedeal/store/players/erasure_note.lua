-- A plain INCR would be refused by a full Redis.
return redis.call("INCR", KEYS[1])
