"""Provide what the commands share: options, the console, and the parts of their output."""
