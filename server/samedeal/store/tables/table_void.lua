-- include tables/_table.lua

if redis.call("EXISTS", table_key) == 1 then
  redis.call("HSET", table_key, "void", 1)
  make_pending("table:" .. args.table)
end
