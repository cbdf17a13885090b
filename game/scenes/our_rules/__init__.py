"""Our rules: the editor of rule sets."""
