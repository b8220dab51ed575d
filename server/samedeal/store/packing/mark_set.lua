-- A plain SET would be refused by a full Redis, which is just the one that needs packing.
-- include redis/_prelude.lua
if (redis.call("GET", KEYS[1]) or "") == args.before then
  redis.call("SET", KEYS[1], args.after)
end
