"""Characters and campaigns as files. docs/formats.md describes them."""
