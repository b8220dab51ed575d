-- What had fallen due by args.latest_ms, before the clock stepped back, is due again in its order.
-- include redis/_prelude.lua
local ahead = redis.call("ZRANGE", KEYS[1], now, args.latest_ms, "BYSCORE")
for _, name in ipairs(ahead) do
  redis.call("ZINCRBY", KEYS[1], now - args.latest_ms - 1, name)
end
