-- args.holder stopped showing the table args.ago_ms ago. If it was the last, the table pauses.
-- include tables/_pause.lua

local state = table_state()
if not state or not is_in_play(state) then
  return
end
local others, left_ms = showing_but_for({ args.holder }), now - args.ago_ms
if not others[1] then
  pause(state, left_ms)
end
local seen_ms = math.max(state.seen_ms or 0, left_ms)
redis.call("HSET", table_key, "shown_on", table.concat(others, " "), "seen_ms", seen_ms)
