-- A room's roster and its race's phases.
-- The including script names the keys that keys.around_race lists.
-- include pending/_pending.lua

local function publish(news)
  news.room = args.code
  announce(news)
end

local function room_changed()
  redis.call("HINCRBY", room_key, "version", 1)
  redis.call("PEXPIRE", room_key, args.keep_ms)
  publish({ type = "room" })
end

-- Compare-and-set, so running it twice changes nothing the second time.
-- If the roster's series has changed, the script's last key is that series'.
local function replace_roster()
  if tonumber(redis.call("HGET", room_key, "revision")) ~= args.revision then
    return false
  end
  redis.call("HSET", room_key, "roster", args.roster, "revision", args.revision + 1)
  if args.series then
    redis.call("SET", KEYS[#KEYS], args.series)
  end
  room_changed()
  return true
end

local function result_of(player)
  return cjson.decode(redis.call("HGET", race_key, "result:" .. player) or "{}")
end

-- The most by which the head start of someone who is still playing exceeds a winner's. Earlier
-- winners count too, or a later win could cut off a player who can still beat one of them.
local function head_start_owed_ms(head_starts, winner)
  local before_ms = tonumber(redis.call("HGET", race_key, "least_won_with_ms")) or math.huge
  local least_ms, owed_ms = math.min(head_starts[winner] or 0, before_ms), 0
  redis.call("HSET", race_key, "least_won_with_ms", least_ms)
  for player, head_start_ms in pairs(head_starts) do
    if player ~= winner and (result_of(player).status or "playing") == "playing" then
      owed_ms = math.max(owed_ms, head_start_ms - least_ms)
    end
  end
  return owed_ms
end

-- A Sprint has only so long left once someone has won and every head start has run out.
-- Returns the deadline as it now stands.
local function shorten_after_win(won_ms, winner)
  local race = fields(race_key, "grace_ms", "ends_ms", "head_starts")
  local grace_ms, ends_ms = tonumber(race.grace_ms), tonumber(race.ends_ms)
  local head_starts = race.head_starts and cjson.decode(race.head_starts)
  local owed_ms = head_starts and head_start_owed_ms(head_starts, winner) or 0
  if grace_ms > 0 and won_ms + owed_ms + grace_ms < ends_ms then
    ends_ms = won_ms + owed_ms + grace_ms
    redis.call("HSET", race_key, "ends_ms", ends_ms)
    list_as_due(deadlines_key, args.code, ends_ms)
  end
  return ends_ms
end

local function keep_cues(cues, starts_ms)
  if cues[1] then
    redis.call("HSET", race_key, "cues", cjson.encode(cues), "cue_ms", starts_ms + cues[1].at_ms)
  else
    redis.call("HDEL", race_key, "cues", "cue_ms")
  end
end

-- The instant up to which the bots' stored games have happened. Nobody waits for a bot, so once
-- the race has closed, its game runs on to the deadline at once.
local function bot_clock_ms(closed, ends_ms)
  return closed and ends_ms - 1 or math.min(now, ends_ms - 1)
end

-- Applies the cues that are due: each is a bot's result from some time on.
local function play_bots(closed)
  local race = fields(race_key, "cues", "starts_ms", "ends_ms")
  local cues, ends_ms = cjson.decode(race.cues or "[]"), tonumber(race.ends_ms)
  while cues[1] and race.starts_ms + cues[1].at_ms <= bot_clock_ms(closed, ends_ms) do
    local cue = table.remove(cues, 1)
    cue.result.projected = race.starts_ms + cue.at_ms > now or nil
    redis.call("HSET", race_key, "result:" .. cue.player, cjson.encode(cue.result))
    if cue.result.status == "won" then
      ends_ms = shorten_after_win(race.starts_ms + cue.at_ms, cue.player)
    end
    if cue.result.status or cue.result.can_finish then
      room_changed()
    end
  end
  keep_cues(cues, race.starts_ms)
  redis.call("HSET", race_key, "seen_ms", now)
end

local function close_race(ending)
  play_bots(true)
  redis.call("HDEL", race_key, "cues", "cue_ms")
  local closed_ms = make_pending("race:" .. args.code .. ":" .. args.race_id)
  redis.call("HSET", race_key, "phase", "results", "closed_ms", closed_ms, "ending", ending)
  redis.call("ZREM", deadlines_key, args.code)
end

-- If the clock has stepped back, an open race moves back with it, so that none of its times falls.
-- It is known to have run until `seen_ms`, and for `run_ms` if the caller has a move of that time.
local function follow_clock_back(race, run_ms)
  run_ms = run_ms or race.phase == "racing" and 0 or -math.huge
  local back_ms = math.max(tonumber(race.seen_ms) or 0, race.starts_ms + run_ms) - now
  if back_ms > 0 then
    for _, name in ipairs({ "starts_ms", "ends_ms", race.cue_ms and "cue_ms" }) do
      race[name] = redis.call("HINCRBY", race_key, name, -back_ms)
    end
    redis.call("HSET", race_key, "seen_ms", now)
    list_as_due(deadlines_key, args.code, race.phase == "racing" and race.ends_ms or race.starts_ms)
    room_changed()
  end
end

-- Brings the race to the phase that the clock calls for, and returns its phase, deadline and start.
-- Whoever looks first does this, so no worker has to be alive at the moment it falls due.
local function advance_race(run_ms)
  local race = fields(race_key, "phase", "starts_ms", "ends_ms", "cue_ms", "seen_ms")
  if (race.phase or "results") ~= "results" then
    follow_clock_back(race, run_ms)
  end
  if race.cue_ms and now >= tonumber(race.cue_ms) then
    play_bots(false)
    race.ends_ms = redis.call("HGET", race_key, "ends_ms")
  end
  local phase, ends_ms = race.phase or "results", tonumber(race.ends_ms)
  if phase ~= "results" and now >= ends_ms then
    phase = "results"
    close_race("time")
    room_changed()
  elseif phase == "countdown" and now >= tonumber(race.starts_ms) then
    phase = "racing"
    redis.call("HSET", race_key, "phase", phase, "seen_ms", now)
    list_as_due(deadlines_key, args.code, ends_ms)
    room_changed()
  end
  return phase, ends_ms, tonumber(race.starts_ms)
end
