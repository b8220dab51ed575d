-- Changes how one racer is shown: args.field, which is the line-up or the whole packed race, goes
-- from the second argument to the third.
-- include rooms/_room.lua
if redis.call("HGET", race_key, args.field) ~= ARGV[2] then
  return false
end
redis.call("HSET", race_key, args.field, ARGV[3])
if redis.call("HGET", room_key, "race_id") == args.race_id then
  room_changed()
end
return true
