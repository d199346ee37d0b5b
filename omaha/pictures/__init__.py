"""Cards, chips and a table as HTML, drawn from plain data. Nothing here knows a rule."""
