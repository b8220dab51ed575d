-- Logs a move if the game is on and the log is the one that the move was checked against.
-- A second run finds another digest, and changes nothing.
-- Returns the clock, and after a win also the winner's time.
-- include tables/_table.lua

local step, state = cjson.decode(ARGV[2]), table_state()
if not state or not is_in_play(state) or state.digest ~= step.after then
  return nil
end

resume(state)
local elapsed_ms = now - state.starts_ms
local counted_ms = now - counts_from_ms(state)
local entry = string.format("%d %s %s", elapsed_ms, step.sent, step.resolved)
redis.call("HSET", table_key, "seq", redis.call("RPUSH", log_key, entry), "digest", step.digest,
  "moved_ms", elapsed_ms)

local undone, further = step.undos ~= state.undos, step.progress > state.best_progress
if undone then
  redis.call("HSET", table_key, "undos", step.undos)
end
if further then
  local trail = redis.call("HGET", table_key, "trail")
  redis.call("HSET", table_key, "progress", step.progress, "progress_ms", counted_ms,
    "trail", string.format("%s%d:%d ", trail, counted_ms, step.progress))
  if race_key then
    publish({ type = "progress", race_id = args.race_id, player = args.player,
      progress = step.progress, progress_ms = counted_ms })
  end
end

if not step.won then
  if race_key and step.can_finish ~= nil then
    redis.call("HSET", table_key, "can_finish", step.can_finish and 1 or 0)
    report_result()
    room_changed()
  elseif undone or further then
    report_result()
  end
  keep_while_idle()
  return { now }
end

if race_key then
  shorten_after_win(now, args.player)
end
redis.call("HSET", table_key, "time_ms", counted_ms)
end_table("won")
return { now, counted_ms }
