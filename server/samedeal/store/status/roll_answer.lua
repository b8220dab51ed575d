-- include redis/_prelude.lua
redis.call("HSET", KEYS[1], args.worker, args.players)
redis.call("PEXPIRE", KEYS[1], args.for_ms)
