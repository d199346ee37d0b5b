"""Real hand histories, replayed and settled by the rules in `omaha.rules`."""
