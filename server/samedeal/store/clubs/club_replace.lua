-- The keys after the club's own are those that end with it.
-- include redis/_prelude.lua

local stored = redis.call("GET", KEYS[1])
if not stored or cjson.decode(stored).revision ~= args.revision then
  return false
end
if args.club then
  redis.call("SET", KEYS[1], args.club)
else
  redis.call("DEL", unpack(KEYS))
end
return true
