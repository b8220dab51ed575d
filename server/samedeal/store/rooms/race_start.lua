-- After the first four keys come each table and its log: people's first, then bots'.
-- include rooms/_room.lua
-- include tables/_new_table.lua

if not replace_roster() then
  return false
end
local starts_ms = now + args.timing.countdown_ms
redis.call("HSET", room_key, "race_id", args.race_id)
local people = #args.specs - #args.bots
redis.call("HSET", race_key, "lineup", args.lineup, "phase", "countdown", "playing", people,
  "starts_ms", starts_ms, "ends_ms", starts_ms + args.timing.limit_ms,
  "grace_ms", args.timing.grace_ms, "seen_ms", now)
if args.head_starts then
  redis.call("HSET", race_key, "head_starts", args.head_starts)
end
keep_cues(args.cues, starts_ms)
list_as_due(deadlines_key, args.code, starts_ms)

for index, spec_json in ipairs(args.specs) do
  local table_key, log_key = KEYS[3 + 2 * index], KEYS[4 + 2 * index]
  local bot = args.bots[index - people]
  new_table(table_key, log_key, spec_json, bot and bot.log or {}, starts_ms)
  if bot then
    redis.call("HSET", table_key, "trail", bot.trail)
    for name, value in pairs(bot.ending) do
      redis.call("HSET", table_key, name, value)
    end
  end
end
return true
