-- A packed value lies in a hash, in pieces numbered from 0. Redis keeps a hash whose values have at
-- most 64 bytes as one compact block, which saves about 170 bytes. A long value would gain nothing.
local function put_packed(key, packed)
  local size = #packed <= 2048 and 64 or #packed
  redis.call("DEL", key)
  for number = 0, math.ceil(#packed / size) - 1 do
    redis.call("HSET", key, number, string.sub(packed, number * size + 1, (number + 1) * size))
  end
end

-- Empty if the key is not packed.
local function get_packed(key)
  local pieces = {}
  repeat
    local piece = redis.call("HGET", key, #pieces)
    table.insert(pieces, piece or "")
  until not piece
  return table.concat(pieces)
end
