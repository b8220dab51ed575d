-- The count expires with its day.
-- include redis/_prelude.lua
redis.call("INCR", KEYS[1])
redis.call("PEXPIREAT", KEYS[1], args.until_ms)
