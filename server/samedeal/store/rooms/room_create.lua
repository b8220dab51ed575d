-- include rooms/_room.lua

local origin = redis.call("HGET", room_key, "origin")
if origin then
  return origin == args.origin
end
redis.call("HSET", room_key, "origin", args.origin, "roster", args.roster, "revision", 1,
  "online", "", "seen:" .. args.creator, now)
if args.quick_ms then
  list_as_due(deadlines_key, args.code, args.quick_ms)
end
room_changed()
return true
