-- include redis/_prelude.lua
local challenge_key, standings_key = unpack(KEYS)

redis.call("HDEL", challenge_key, "table:" .. args.player)
redis.call("HDEL", standings_key, args.player)
