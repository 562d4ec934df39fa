"""An event's lists: taking them out of the files that they arrive in, and what they play."""
