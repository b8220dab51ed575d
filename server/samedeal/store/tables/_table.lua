-- include redis/_prelude.lua
-- include tables/_basics.lua
-- include rooms/_race.lua

local function resume(state)
  if state.paused_at then
    redis.call("HINCRBY", table_key, "paused_ms", math.max(now - state.paused_at, 0))
    redis.call("HSET", table_key, "seen_ms", now)
    redis.call("HDEL", table_key, "paused_at")
  end
end

local function record_ending(status, ended_ms)
  redis.call("HSET", table_key, "status", status, "ended_ms", ended_ms)
  redis.call("HDEL", table_key, "shown_on", "seen_ms")
  redis.call("PERSIST", table_key)
  redis.call("PERSIST", log_key)
  make_pending("table:" .. args.table)
end

-- Adds what the clock decides, and returns the state with its race's start. A table outside a race
-- has phases too: "racing", then "results" if it has a deadline.
local function with_phase(state)
  local starts_ms
  if race_key then
    state.phase, state.ends_ms, starts_ms = advance_race(state.moved_ms)
  else
    state.phase = now >= (args.ends_ms or math.huge) and "results" or "racing"
    state.ends_ms = args.ends_ms
  end
  state.now_ms, state.race_open = now, race_key ~= nil and state.phase ~= "results"
  return state, starts_ms
end

-- If the clock has stepped back, a game moves back with it, so that none of its times falls.
local function move_back(state, back_ms)
  for _, name in ipairs({ "starts_ms", "paused_at", "seen_ms" }) do
    state[name] = state[name] and redis.call("HINCRBY", table_key, name, -back_ms)
  end
end

-- The table as it stands now, or nil if there is none or it is packed. The first script to find it
-- overdue ends it. `moved_ms` is the time of the last move of a game that is on.
local function table_state()
  local stored = fields(table_key, "status", "seq", "digest", "starts_ms", "hints", "undos",
    "progress", "time_ms", "paused_at", "seen_ms", "moved_ms")
  if not stored.status then
    return nil
  end
  local state = {
    status = stored.status,
    seq = tonumber(stored.seq),
    digest = stored.digest,
    starts_ms = tonumber(stored.starts_ms),
    hints = tonumber(stored.hints),
    undos = tonumber(stored.undos),
    best_progress = tonumber(stored.progress),
    time_ms = tonumber(stored.time_ms),
    paused_at = tonumber(stored.paused_at),
    seen_ms = tonumber(stored.seen_ms),
  }
  local playing = state.status == "playing"
  if playing and state.seq > 0 then
    state.moved_ms = tonumber(stored.moved_ms or redis.call("LINDEX", log_key, -1):match("^%d+"))
  end

  local _, race_starts_ms = with_phase(state)
  local back_ms = state.starts_ms - (race_starts_ms or state.starts_ms)
  if playing and not race_key then
    local moved_at = state.starts_ms + (state.moved_ms or 0)
    back_ms = math.max(moved_at, state.paused_at or 0, state.seen_ms or 0) - now
  end
  if back_ms > 0 then
    move_back(state, back_ms)
  end

  if playing and state.phase == "results" then
    state.status = "timed_out"
    record_ending(state.status, state.ends_ms or now)
  end
  return state
end

local function is_in_play(state)
  return state.status == "playing" and state.phase == "racing"
end

local function end_table(status)
  record_ending(status, now)
  report_result()
  if race_key then
    if redis.call("HINCRBY", race_key, "playing", -1) == 0 then
      close_race("finished")
    end
    room_changed()
  end
end
