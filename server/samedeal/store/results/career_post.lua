-- include results/_career.lua

local function count(step)
  if not args.second_hand then
    redis.call("HINCRBY", career_key, "played", step)
    redis.call("HINCRBY", career_key, "won", args.won and step or 0)
  end
  career_changed()
end

local function take_back_rating()
  local rated = redis.call("HGET", ratings_key, args.race_id)
  if rated then
    redis.call("HINCRBY", career_key, "gain", 0 - cjson.decode(rated)[2])
    redis.call("HINCRBY", career_key, "races", -1)
    redis.call("HSET", ratings_key, args.race_id, "void")
  end
end

if erased then
  return "erased"
end

-- The history remembers every table, void ones too, so none is ever counted again.
local first = redis.call("ZADD", history_key, "NX", args.ended_ms, args.table) == 1
if first then
  count(1)
  if args.fastest_ms then
    redis.call("ZADD", wins_key, args.fastest_ms, args.table)
  end
  if args.day then
    redis.call("HSET", career_key, "day:" .. args.day, args.mark)
    redis.call("HDEL", career_key, "begun:" .. args.day)
  end
end

if args.void and redis.call("HSETNX", career_key, "void:" .. args.table, now) == 1 then
  count(-1)
  redis.call("ZREM", wins_key, args.table)
  if args.day then
    redis.call("HDEL", career_key, "day:" .. args.day)
  end
  if args.race_id then
    take_back_rating()
  end
end
return first and "first" or "again"
