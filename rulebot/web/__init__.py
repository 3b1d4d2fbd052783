"""The table: a small JSON API over `Rulebot`, and the page that phones open. See `docs/server.md` and `docs/table.md`."""
