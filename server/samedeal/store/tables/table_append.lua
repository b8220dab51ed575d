-- Logs a move if the game is on and the log is the one that the move was checked against.
-- A second run finds another digest, and changes nothing. Returns the clock, and after a win also
-- the winner's time. It runs for every tap, so a plain move does the least that it can.
-- include tables/_basics.lua

local after, digest, moves, progress, undos, milestone = unpack(ARGV, 2)

-- Even defining the full rules takes time, so they are loaded only for a move that needs them.
local function full_rules()
-- include tables/_table.lua
  local rules = {}

  -- Does whatever the clock calls for, and ends a pause. Returns the start if the game is on.
  function rules.catch_up()
    local state = table_state()
    if is_in_play(state) then
      resume(state)
      return state.starts_ms
    end
  end

  function rules.win(time_ms)
    if race_key then
      shorten_after_win(now, args.player)
    end
    redis.call("HSET", table_key, "time_ms", time_ms)
    end_table("won")
  end

  function rules.tell_room(can_finish)
    redis.call("HSET", table_key, "can_finish", can_finish and 1 or 0)
    report_result()
    room_changed()
  end

  return rules
end

local stored_digest, status, starts_ms, moved_ms, paused_at, seen_ms, hints, stored_undos, best =
  unpack(redis.call("HMGET", table_key, "digest", "status", "starts_ms", "moved_ms", "paused_at",
    "seen_ms", "hints", "undos", "progress"))
if stored_digest ~= after then
  return nil
end

-- True only if `catch_up` would have nothing to do: the game is on, nothing has fallen due, and the
-- clock has not stepped back.
local function is_up_to_date()
  if status ~= "playing" or paused_at or not moved_ms or now < starts_ms + moved_ms then
    return false
  elseif not race_key then
    return now >= (tonumber(seen_ms) or 0) and now < (args.ends_ms or math.huge)
  end
  local phase, race_starts_ms, ends_ms, cue_ms, race_seen_ms = unpack(
    redis.call("HMGET", race_key, "phase", "starts_ms", "ends_ms", "cue_ms", "seen_ms"))
  return phase == "racing" and race_starts_ms == starts_ms and now < tonumber(ends_ms)
    and now < (tonumber(cue_ms) or math.huge) and now >= (tonumber(race_seen_ms) or 0)
end

if not is_up_to_date() then
  starts_ms = full_rules().catch_up()
  if not starts_ms then
    return nil
  end
end

local elapsed_ms = string.format("%d", now - starts_ms)
redis.call("HSET", table_key, "seq", redis.call("RPUSH", log_key, elapsed_ms .. " " .. moves),
  "digest", digest, "moved_ms", elapsed_ms, "undos", undos)

local counted_ms = now - counts_from_ms({ starts_ms = starts_ms, hints = hints })
local further = tonumber(progress) > tonumber(best)
if further then
  local trail = redis.call("HGET", table_key, "trail")
  redis.call("HSET", table_key, "progress", progress, "progress_ms", counted_ms,
    "trail", string.format("%s%d:%s ", trail, counted_ms, progress))
  if race_key then
    announce({ type = "progress", room = args.code, race_id = args.race_id, player = args.player,
      progress = tonumber(progress), progress_ms = counted_ms })
  end
end

if milestone == "won" then
  full_rules().win(counted_ms)
  return { now, counted_ms }
elseif race_key and milestone ~= "" then
  full_rules().tell_room(milestone == "can_finish")
elseif further or undos ~= stored_undos then
  report_result()
end
keep_while_idle()
return now
