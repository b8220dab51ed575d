-- include rooms/_room.lua

if advance_race() ~= "results" then
  local starts_ms = tonumber(redis.call("HGET", race_key, "starts_ms"))
  -- A race has only what came before its end, and a bot may have moved in this millisecond.
  redis.call("HSET", race_key, "ends_ms", math.max(now + 1, starts_ms))
  close_race("host")
  room_changed()
end
