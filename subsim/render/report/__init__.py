"""The write-up: what it says, and its HTML and Markdown forms."""
