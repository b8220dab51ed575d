-- include redis/_prelude.lua

redis.call("HSET", KEYS[1], args.player, args.at_ms)
redis.call("PEXPIRE", KEYS[1], args.keep_ms)
