-- Changes how one racer is shown: the line-up, or with args.packed the whole race, goes from the
-- second argument to the third.
-- include rooms/_room.lua
-- include rooms/_packed_race.lua
if (args.packed and get_packed(race_key) or redis.call("HGET", race_key, "lineup")) ~= ARGV[2] then
  return false
end
if args.packed then
  put_packed_race(ARGV[3])
else
  redis.call("HSET", race_key, "lineup", ARGV[3])
end
if redis.call("HGET", room_key, "race_id") == args.race_id then
  room_changed()
end
return true
