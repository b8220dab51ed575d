-- A player who has never played expires, and so must their list.
-- include redis/_prelude.lua
local player_key, list_key = unpack(KEYS)

local lasts_ms = redis.call("PTTL", player_key)
if lasts_ms ~= -2 and redis.call("HGET", player_key, "barred") ~= "erased" then
  redis.call("ZADD", list_key, "NX", args.at_ms or now, args.name)
  if lasts_ms == -1 then
    redis.call("PERSIST", list_key)
  else
    redis.call("PEXPIRE", list_key, lasts_ms)
  end
end
