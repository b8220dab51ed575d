-- Each argument is a command as it might be sent. Returns the names of those that this user may not
-- run. A service that has no way to ask gets the benefit of the doubt.
local denied = {}
for _, line in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(line, "%S+") do
    table.insert(words, word)
  end
  local answered, allowed = pcall(function()
    return redis.acl_check_cmd(unpack(words))
  end)
  if answered and not allowed then
    table.insert(denied, words[1])
  end
end
return denied
