"""What the commands share: options, the console, and the building blocks of their output."""
