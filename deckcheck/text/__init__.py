"""People's text, whatever cards it names: its markup, its words in many languages, its dates."""
