"""One module for each `gyokan` command. Heavy imports stay inside the functions."""
