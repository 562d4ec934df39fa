"""The features that rewrite a list, or compare two versions of it."""
