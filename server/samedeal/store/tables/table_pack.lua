-- Puts the second argument in place of an ended table's fields and log. Only `void` can still
-- change, so it stays beside it. The table may have been deleted meanwhile.
-- include tables/_packed.lua
local table_key, log_key = unpack(KEYS)

if redis.call("HEXISTS", table_key, "deal") == 1 then
  local void = redis.call("HGET", table_key, "void")
  redis.call("DEL", log_key)
  put_packed(table_key, ARGV[2])
  if void then
    redis.call("HSET", table_key, "void", void)
  end
end
