"""Reading, validating and storing games."""
