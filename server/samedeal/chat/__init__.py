"""Chat services: the shapes of their messages, and the only code that calls another host."""
