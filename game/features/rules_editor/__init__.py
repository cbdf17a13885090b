"""The editor of house rules, and the command that checks rule files."""
