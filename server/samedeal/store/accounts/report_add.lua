-- Notes that args.by has reported a player under their present name. Both lists are bounded.
-- include redis/_prelude.lua
local stored = redis.call("HGET", KEYS[1], args.player)
if not stored and redis.call("HLEN", KEYS[1]) >= args.most_players then
  return false
end
local by = stored and cjson.decode(stored).by or {}
for _, reporter in ipairs(by) do
  if reporter == args.by then
    args.by = nil
  end
end
if args.by and #by < args.most_reporters then
  table.insert(by, args.by)
end
redis.call("HSET", KEYS[1], args.player, cjson.encode({ name = args.name, by = by, at_ms = now }))
return true
