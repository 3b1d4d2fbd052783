"""The table: a small JSON API over `Rulebot` (`docs/server.md`), and the page that phones open (`docs/table.md`)."""
