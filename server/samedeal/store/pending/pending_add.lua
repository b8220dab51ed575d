-- include redis/_prelude.lua
list_as_due(KEYS[1], args.name, args.due_ms)
