"""Results as text, JSON, GitHub commands, JUnit, Markdown, HTML and PDF. Nothing here prints."""
