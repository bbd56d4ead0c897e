"""The formats that can be imported: one module a format, listed in table.py."""
