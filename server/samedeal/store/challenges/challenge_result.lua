-- Copies a result into the standings if its table is the player's seat. An empty mark stands for a
-- removed result, which is for good.
-- include redis/_prelude.lua
local challenge_key, standings_key = unpack(KEYS)

if redis.call("HGET", challenge_key, "table:" .. args.player) == args.table then
  redis.call(args.mark == "" and "HSET" or "HSETNX", standings_key, args.player, args.mark)
end
