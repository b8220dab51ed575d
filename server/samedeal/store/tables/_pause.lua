-- Pausing a solo table. `shown_on` lists the connections that show it, and `seen_ms` is the last
-- instant, apart from its moves, at which someone is known to have been there.
-- include tables/_table.lua

local function showing_but_for(holders)
  local leaving, others = {}, {}
  for _, holder in ipairs(holders) do
    leaving[holder] = true
  end
  for holder in string.gmatch(redis.call("HGET", table_key, "shown_on") or "", "%S+") do
    if not leaving[holder] then
      table.insert(others, holder)
    end
  end
  return others
end

-- A pause may be dated back, but not to before the player was last known to be there.
local function pause(state, from_ms)
  if not state.paused_at then
    from_ms = math.max(from_ms, state.starts_ms + (state.moved_ms or 0), state.seen_ms or 0)
    redis.call("HSET", table_key, "paused_at", math.min(from_ms, now))
  end
end
