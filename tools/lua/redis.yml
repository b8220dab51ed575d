# What Redis adds to Lua 5.1, as far as our scripts use it.
base: lua51
globals:
  KEYS: { any: true }
  ARGV: { any: true }
  redis.call: { args: [{ type: string }, { type: "...", required: false }] }
  redis.error_reply: { args: [{ type: string }] }
  cjson.decode: { args: [{ type: string }] }
  cjson.encode: { args: [{ type: any }] }
  redis.acl_check_cmd: { args: [{ type: "..." }] }
