"""The features that look cards up."""
