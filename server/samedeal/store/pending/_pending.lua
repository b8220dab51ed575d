-- Lists something as due now, and returns the time that it is listed under. That time always differs
-- from an earlier listing's, so a worker that finishes the earlier one does not remove this one.
local function make_pending(name)
  local due_ms = now
  if tonumber(redis.call("ZSCORE", pending_key, name)) == now then
    due_ms = now + 1
  end
  list_as_due(pending_key, name, due_ms)
  return due_ms
end
