"""What the history and swings panels need to show a reader's own hands.

`uploads` brings the files in, and `own_history` reads them and holds them. `moment`
draws the odds at one step of a hand, and `session` draws the totals of a whole file.
"""
