-- include tables/_pause.lua

local state = table_state()
if state and is_in_play(state) then
  if args.paused then
    pause(state, now)
  else
    resume(state)
  end
end
