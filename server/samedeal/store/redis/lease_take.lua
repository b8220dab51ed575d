-- Takes or renews a lease. One with longer to run than it was ever given dates from before the
-- clock stepped back, and counts as expired.
-- include redis/_prelude.lua
local holder = redis.call("GET", KEYS[1])
if holder and holder ~= args.holder and redis.call("PTTL", KEYS[1]) <= args.for_ms then
  return false
end
redis.call("SET", KEYS[1], args.holder, "PX", args.for_ms)
return true
