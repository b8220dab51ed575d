-- Puts the third argument in place of a closed race's fields, if its line-up is still the
-- second. Scripts take a race without a phase to be closed, and need only its deadline.
local race_key, before, packed = KEYS[1], ARGV[2], ARGV[3]

if redis.call("HGET", race_key, "lineup") ~= before then
  return false
end
local ends_ms = redis.call("HGET", race_key, "ends_ms")
redis.call("DEL", race_key)
redis.call("HSET", race_key, "packed", packed, "ends_ms", ends_ms)
return true
