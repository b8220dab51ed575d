-- Scripts take a race without a phase to be closed, and need only its deadline.
-- include tables/_packed.lua
local function put_packed_race(packed)
  local ends_ms = redis.call("HGET", race_key, "ends_ms")
  put_packed(race_key, packed)
  redis.call("HSET", race_key, "ends_ms", ends_ms)
end
