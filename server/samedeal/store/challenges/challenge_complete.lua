-- A plain HSET would be refused by a full Redis, which should still show the standings.
-- include redis/_prelude.lua
redis.call("HSET", KEYS[2], args.complete, "")
