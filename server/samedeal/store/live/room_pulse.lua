-- Renews a worker's leases on who is in a room (see room_read.lua), and returns the clock, the
-- room's version and the sum of its racers' progress. Nil if any lease has expired, or the clock
-- has stepped back.
-- include redis/_prelude.lua

local room_key, race_key = unpack(KEYS)
local room, renewed, version = redis.call("HGETALL", room_key), {}, nil

local function renew(name, value)
  table.insert(renewed, name)
  table.insert(renewed, value)
end

for index = 1, #room, 2 do
  local name, value = room[index], room[index + 1]
  local kind, worker = string.match(name, "^(%a+):(.*)$")
  if name == "version" then
    version = tonumber(value)
  elseif kind == "here" or kind == "watch" then
    local expires_ms, held = string.match(value, "^(%d+) (.*)$")
    if tonumber(expires_ms) <= now then
      return nil
    elseif worker == args.worker then
      renew(name, string.format("%d %s", now + args.for_ms, held))
      for player in string.gmatch(kind == "here" and held or "", "%S+") do
        renew("seen:" .. player, now)
      end
    end
  end
end
if not renewed[1] then
  return nil
end
redis.call("HSET", room_key, unpack(renewed))

local timing = fields(race_key, "phase", "seen_ms")
if (timing.phase or "results") ~= "results" then
  if (tonumber(timing.seen_ms) or 0) > now then
    return nil
  end
  redis.call("HSET", race_key, "seen_ms", now)
end

local race, progress = redis.call("HGETALL", race_key), 0
for index = 1, #race, 2 do
  if string.find(race[index], "^result:") then
    progress = progress + (cjson.decode(race[index + 1]).progress or 0)
  end
end
return { now, version, progress }
