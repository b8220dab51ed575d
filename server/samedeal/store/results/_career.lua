-- include redis/_prelude.lua
local career_key, history_key, wins_key, ratings_key, outcomes_key = unpack(KEYS)

local erased = redis.call("HGET", career_key, "barred") == "erased"

local function career_changed()
  redis.call("HINCRBY", career_key, "revision", 1)
end
