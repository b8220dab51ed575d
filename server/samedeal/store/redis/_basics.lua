local args = cjson.decode(ARGV[1])

local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function announce(news)
  redis.call("PUBLISH", "samedeal:news", cjson.encode(news))
end
