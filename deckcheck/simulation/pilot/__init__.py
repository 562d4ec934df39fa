"""A player that goes by its own list and what is on the table, and never by a hidden card."""
