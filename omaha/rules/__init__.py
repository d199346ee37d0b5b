"""The rules of Omaha, each written once, with the standard library alone."""
