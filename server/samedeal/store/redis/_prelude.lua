-- include redis/_basics.lua

-- Puts a name on a list of what falls due, and tells the workers, so that none has to keep looking.
local function list_as_due(list_key, name, due_ms)
  redis.call("ZADD", list_key, due_ms, name)
  announce({ type = "listed", key = list_key, due_ms = due_ms, now_ms = now })
end

-- The named fields of a hash as a table, with nil for those that are missing.
local function fields(key, ...)
  local names, values, found = { ... }, redis.call("HMGET", key, ...), {}
  for index, name in ipairs(names) do
    found[name] = values[index] or nil
  end
  return found
end
