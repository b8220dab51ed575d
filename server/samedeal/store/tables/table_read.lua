-- Returns the state, and the log from args.first to args.last. For a packed table, it returns
-- only what depends on the clock, and its pieces.
-- include tables/_table.lua
local state = table_state()
local packed = not state and redis.call("HEXISTS", table_key, 0) == 1
if packed then
  state = with_phase({})
elseif state then
  state.counts_from_ms = counts_from_ms(state)
  state.paused = state.paused_at ~= nil
  state.paused_ms = (tonumber(redis.call("HGET", table_key, "paused_ms")) or 0)
    + math.max(now - (state.paused_at or now), 0)
else
  return nil
end
state.bot_clock_ms = state.ends_ms and bot_clock_ms(not state.race_open, state.ends_ms)
local log = packed and {} or redis.call("LRANGE", log_key, args.first, args.last)
return { cjson.encode(state), log, packed and redis.call("HGETALL", table_key) or {} }
