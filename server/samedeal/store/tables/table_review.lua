-- The table may have been deleted while its review was made, and must leave nothing behind.
-- include redis/_prelude.lua
local table_key, review_key = unpack(KEYS)

if redis.call("EXISTS", table_key) == 1 then
  redis.call("SET", review_key, args.review, "PX", args.for_ms)
end
