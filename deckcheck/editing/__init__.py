"""Rewrite a list, or compare two versions of it, for `fmt`, `fix` and `diff`."""
