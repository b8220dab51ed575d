-- Compare-and-set, so all who find a room closed at once move on to the same new one.
-- include redis/_prelude.lua

local code = redis.call("GET", KEYS[1])
if code and code ~= args.closed then
  return code
end
redis.call("SET", KEYS[1], args.fresh, "PX", args.for_ms)
return args.fresh
