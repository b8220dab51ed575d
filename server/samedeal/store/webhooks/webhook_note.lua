-- The webhook may have been replaced or removed while the post was on its way.
-- include redis/_prelude.lua

local hook = redis.call("HGET", KEYS[1], "hook")
if hook and cjson.decode(hook).since_ms == args.since_ms then
  redis.call("HSET", KEYS[1], args.field, args.delivery)
end
