-- Returns the clock, the room and its race. A worker may also say whom it has in the room.
-- include rooms/_room.lua

-- Each worker's lease is a field: when it expires, then its players. So a dead worker's lease
-- expires by itself. A lease on watchers has their number instead.
-- Returns the players of the live leases, and drops the others.
local function leased_players()
  local stored, is_online, online = redis.call("HGETALL", room_key), {}, {}
  for index = 1, #stored, 2 do
    local is_players = string.find(stored[index], "^here:")
    if is_players or string.find(stored[index], "^watch:") then
      local expires_ms, players = string.match(stored[index + 1], "^(%d+) (.*)$")
      if tonumber(expires_ms) <= now then
        redis.call("HDEL", room_key, stored[index])
      elseif is_players then
        for player in string.gmatch(players, "%S+") do
          is_online[player] = true
        end
      end
    end
  end
  for player in pairs(is_online) do
    table.insert(online, player)
  end
  table.sort(online)
  return table.concat(online, " ")
end

local function update_presence()
  local lease = args.presence
  if lease and #lease.players > 0 then
    if leased_players() == "" then
      redis.call("HSET", room_key, "occupied_ms", now)
    end
    local players = table.concat(lease.players, " ")
    redis.call("HSET", room_key, "here:" .. lease.worker,
      string.format("%d %s", now + lease.for_ms, players))
    for _, player in ipairs(lease.players) do
      redis.call("HSET", room_key, "seen:" .. player, now)
    end
  elseif lease then
    redis.call("HDEL", room_key, "here:" .. lease.worker)
  end
  if lease and lease.watchers > 0 then
    redis.call("HSET", room_key, "watch:" .. lease.worker,
      string.format("%d %d", now + lease.for_ms, lease.watchers))
  elseif lease then
    redis.call("HDEL", room_key, "watch:" .. lease.worker)
  end

  local online, before = leased_players(), redis.call("HGET", room_key, "online")
  if online ~= before then
    -- Someone who says goodbye was here until now, not just until the last heartbeat.
    for player in string.gmatch(lease and before or "", "%S+") do
      redis.call("HSET", room_key, "seen:" .. player, now)
    end
    redis.call("HSET", room_key, "online", online)
    room_changed()
  end
end

local room = fields(room_key, "roster", "race_id")
if not room.roster then
  redis.call("ZREM", deadlines_key, args.code)
  return nil
end
if (room.race_id or "") ~= args.race_id then
  return "moved"
end
advance_race()
update_presence()
return { now, redis.call("HGETALL", room_key), redis.call("HGETALL", race_key) }
