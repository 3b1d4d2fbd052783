"""The API, by who calls it and what for. A plain `def` runs in a thread, so no route holds up another."""
