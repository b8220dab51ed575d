-- Leaves only a tombstone, which expires, so that results still being counted are dropped.
-- include results/_career.lua

local revision = redis.call("HINCRBY", career_key, "revision", 1)
redis.call("DEL", career_key, history_key, wins_key, ratings_key, outcomes_key)
redis.call("HSET", career_key, "barred", "erased", "revision", revision)
redis.call("PEXPIRE", career_key, args.for_ms)
