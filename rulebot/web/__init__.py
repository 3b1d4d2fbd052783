"""The table: a small JSON API over `Rulebot`, and the page that phones open. `docs/table.md` describes both."""
