-- Returns false if the name is locked. A rename by the host locks it.
-- include players/_player.lua
if not args.by_host and redis.call("HEXISTS", player_key, "name_locked") == 1 then
  return player.name == args.name
end
if present then
  redis.call("HSET", player_key, "name", args.name)
  if args.by_host then
    redis.call("HSET", player_key, "name_locked", 1)
  end
  make_pending((args.by_host and "player:" or "name:") .. args.player)
  player_changed()
end
return true
