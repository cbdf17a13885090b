"""The words of a table, for the big screen and for the phones."""
