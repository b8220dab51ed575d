-- Seats a player if there is room, or moves them to another table. With args.deal it also makes
-- the challenge, and with args.mark the table has ended.
-- include redis/_prelude.lua
local challenge_key, standings_key = unpack(KEYS)
local seat = "table:" .. args.player

if args.deal and redis.call("HSETNX", challenge_key, "deal", args.deal) == 1 then
  redis.call("HSET", standings_key, args.complete, "")
end
local before = redis.call("HGET", challenge_key, seat)
if before == args.table then
  return true
elseif not before and redis.call("HLEN", challenge_key) - 1 >= args.most then
  return false
end
redis.call("HSET", challenge_key, seat, args.table)
if args.mark then
  redis.call("HSET", standings_key, args.player, args.mark)
else
  redis.call("HDEL", standings_key, args.player)
end
return true
