"""The toolkit of the screens that are not yet trees of widgets. It goes with the last of them."""
