-- Adds args.holder to those who show the table, in place of args.lost, whose workers have died.
-- Nobody knows when those went, so if they were the last, the pause began at the last move.
-- include tables/_pause.lua

local state = table_state()
if not state or not is_in_play(state) then
  return
end
local others = showing_but_for({ args.holder, unpack(args.lost) })
-- A table that was stored without `seen_ms` has had nobody to say when its page closed.
if not others[1] and (args.lost[1] or not state.seen_ms) then
  pause(state, 0)
end
table.insert(others, args.holder)
redis.call("HSET", table_key, "shown_on", table.concat(others, " "), "seen_ms", now)
