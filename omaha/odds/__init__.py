"""Equity, ranges, nuts and outs, with NumPy and tables that are generated from the rules."""
