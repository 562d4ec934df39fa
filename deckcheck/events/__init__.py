"""Help an event's organiser: say who is ready, fill in sheets, and count what people play."""
