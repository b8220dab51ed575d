-- include redis/_prelude.lua
local player_key, references_key, pending_key = unpack(KEYS)
-- include pending/_pending.lua

local player = fields(player_key, "name", "barred")
local present = player.name and player.barred ~= "erased"

local function player_changed()
  announce({ type = "player", player = args.player })
end

-- The player's fields whose names begin with the prefix, as a list of { name, value }.
local function fields_under(prefix)
  local stored, found = redis.call("HGETALL", player_key), {}
  for index = 1, #stored, 2 do
    if string.sub(stored[index], 1, #prefix) == prefix then
      table.insert(found, { name = stored[index], value = stored[index + 1] })
    end
  end
  return found
end
