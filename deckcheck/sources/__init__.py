"""Open files, folders, archives, documents and forms, and find the lists in them.

This is the first step of validation. `opener.Opener` gives a `Submission` for each list, which the
decklist reader takes next, or a `NoList` that says why there is none.
"""
