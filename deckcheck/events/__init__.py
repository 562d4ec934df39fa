"""The features for an organiser: who is ready, registration sheets, and what people play."""
