-- include tables/_table.lua

local state = table_state()
if state and state.status == "playing" then
  resume(state)
  end_table("resigned")
end
