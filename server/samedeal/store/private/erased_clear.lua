-- include redis/_prelude.lua
-- A count that has risen means a deletion that the rewrite may have missed.
if redis.call("GET", KEYS[1]) == args.erased then
  redis.call("DEL", KEYS[1])
end
