-- The little of a table's rules that every move needs.
-- include redis/_basics.lua
-- Only a table in a race is given the last three keys, and only a daily attempt args.ends_ms.
local table_key, log_key, pending_key, room_key, race_key, deadlines_key = unpack(KEYS)

-- The counted time is the clock less this instant, which each hint moves back by its cost.
local function counts_from_ms(state)
  return state.starts_ms - state.hints * args.hint_cost_ms
end

-- Copies the table's result into its race, where one read gives the whole standings.
local function report_result()
  if race_key then
    local status, progress, progress_ms, time_ms, hints, undos, can_finish = unpack(
      redis.call("HMGET", table_key, "status", "progress", "progress_ms", "time_ms", "hints",
        "undos", "can_finish"))
    local result = { status = status, progress = tonumber(progress), hints = tonumber(hints),
      progress_ms = tonumber(progress_ms), time_ms = tonumber(time_ms), undos = tonumber(undos),
      can_finish = can_finish == "1" or nil }
    redis.call("HSET", race_key, "result:" .. args.player, cjson.encode(result), "seen_ms", now)
  end
end

local function keep_while_idle()
  if not race_key and not args.ends_ms then
    redis.call("PEXPIRE", table_key, args.keep_ms)
    redis.call("PEXPIRE", log_key, args.keep_ms)
  end
end
