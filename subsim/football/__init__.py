"""Football in exact numbers: chances, stakes, scenarios, verdicts and seasons."""
