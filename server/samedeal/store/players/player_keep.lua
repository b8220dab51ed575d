-- Returns whether the player would have expired until now. Also returns a reference that is old
-- enough to have expired, and moves that to the back of the queue.
-- include players/_player.lua
if not present then
  return { 0, false }
end
local first = redis.call("PERSIST", player_key)
if not args.reference then
  return { first, false }
end
redis.call("ZADD", references_key, now, args.reference)
local old = redis.call("ZRANGE", references_key, 0, now - args.keep_ms, "BYSCORE", "LIMIT", 0, 1)[1]
if old then
  redis.call("ZADD", references_key, now, old)
end
return { first, old or false }
