-- Takes only games that the history lists, so nothing comes back for a player who was just erased.
-- include redis/_prelude.lua
local history_key, outcomes_key = unpack(KEYS)

for table_id, outcome in pairs(args.outcomes) do
  if redis.call("ZSCORE", history_key, table_id) then
    redis.call("HSET", outcomes_key, table_id, outcome)
  end
end
