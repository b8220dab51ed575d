-- Adds to one of a player's short lists, and drops what is old. An erased player gets nothing.
-- include redis/_prelude.lua
local player_key, list_key = unpack(KEYS)

local player = fields(player_key, "name", "barred")
if player.name and player.barred ~= "erased" then
  redis.call("ZADD", list_key, args.at_ms or now, args.name)
  redis.call("ZREMRANGEBYSCORE", list_key, 0, now - args.keep_ms)
  redis.call("ZREMRANGEBYRANK", list_key, 0, -1 - args.most)
  redis.call("PEXPIRE", list_key, args.keep_ms)
end
