-- A table with a deadline stays for good, and may only be begun before args.before_ms.
-- include tables/_table.lua
-- include tables/_new_table.lua

if redis.call("EXISTS", table_key) == 1 or now >= (args.before_ms or math.huge) then
  return
end
new_table(table_key, log_key, args.spec_json, args.log, now - args.elapsed_ms)
if args.can_pause then
  redis.call("HSET", table_key, "seen_ms", now, "paused_ms", args.paused_ms)
end
if args.ends_ms then
  list_as_due(pending_key, "table:" .. args.table, args.ends_ms)
end
keep_while_idle()
