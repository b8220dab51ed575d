-- The club may have ended while its table was worked out, and must leave nothing behind.
-- include redis/_prelude.lua
local club_key, league_key = unpack(KEYS)

if redis.call("EXISTS", club_key) == 1 then
  redis.call("HSETNX", league_key, args.field, args.table)
end
