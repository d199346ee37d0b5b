"""Count one range of four-card hands against another, without meeting hand by hand.

Two hands that share a card never meet. So take every opponent, take away those that
hold one of our cards, add back those that hold two, and so on up to all four. This is
inclusion and exclusion, and each of its five *terms* is quick to count.

Rivers that score alike are counted together. If there are `k` of them, two hands meet
on `k - a - b`, where `a` and `b` are how many of those cards each hand holds.

Read the files in this order:

- `counting` adds up the terms, over every turn and every set of rivers.
- `hands` lists the hands of both ranges, and the pairs and triples that they hold.
- `rivers` finds the rivers that are alike, and gives each hand its *level* on them.
- `terms` says what a term is, and turns one into outcomes.
- `few_cards` counts the terms for none, one and two shared cards.
- `many_cards` counts those for three and four.
"""
