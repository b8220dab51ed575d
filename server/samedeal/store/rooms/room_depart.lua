-- Replaces the roster, and in the same step ends the game of the racer who is no longer on it.
-- A game that has ended keeps its result.
-- include tables/_table.lua

local function stop_bot()
  local race, others = fields(race_key, "cues", "starts_ms"), {}
  for _, cue in ipairs(cjson.decode(race.cues or "[]")) do
    if cue.player ~= args.player then
      table.insert(others, cue)
    end
  end
  keep_cues(others, race.starts_ms)
end

if not replace_roster() then
  return false
end
local state = table_state()
local status = result_of(args.player).status or "playing"
if not state or not state.race_open or status ~= "playing" then
  return true
end

if args.bot then
  stop_bot()
else
  end_table("resigned")
end
local result = result_of(args.player)
result.status, result.removed = "resigned", args.removed or nil
redis.call("HSET", race_key, "result:" .. args.player, cjson.encode(result))
return true
