-- include redis/_prelude.lua
local club_key, webhook_key = unpack(KEYS)

redis.call("DEL", webhook_key)
if redis.call("EXISTS", club_key) == 1 then
  redis.call("HSET", webhook_key, "hook", args.hook)
end
