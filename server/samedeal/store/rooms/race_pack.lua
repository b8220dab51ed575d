-- Puts the third argument in place of a closed race's fields, if its line-up is still the second.
local race_key = KEYS[1]
-- include rooms/_packed_race.lua
if redis.call("HGET", race_key, "lineup") == ARGV[2] then
  put_packed_race(ARGV[3])
end
