-- include players/_player.lua

if present then
  redis.call("HSET", player_key, "look", args.look)
  make_pending("name:" .. args.player)
  player_changed()
end
