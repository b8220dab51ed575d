-- include tables/_table.lua

local state = table_state()
local already_counted = tonumber(redis.call("HGET", table_key, "hinted_seq")) == args.seq
if state and is_in_play(state) and not already_counted then
  redis.call("HSET", table_key, "hints", state.hints + 1, "hinted_seq", args.seq)
  report_result()
  -- Someone who has finished is counting down the time that this player has left to beat them.
  if race_key and redis.call("HEXISTS", race_key, "head_starts") == 1 then
    room_changed()
  end
end
