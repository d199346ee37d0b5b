format: jb-book
root: book/welcome
parts:
  - caption: Reading hands
    numbered: 1
    chapters:
      - file: book/01-four-cards
      - file: book/02-five-card-hands
      - file: book/03-best-high
      - file: book/04-low
      - file: book/05-showdown
      - file: book/06-more-cards
  - caption: Betting
    numbered: 1
    chapters:
      - file: book/07-pot-limit
      - file: book/08-order-of-play
      - file: book/09-side-pots
  - caption: Odds
    numbered: 1
    chapters:
      - file: book/10-outs
      - file: book/11-equity
      - file: book/12-speed
      - file: book/13-ranges
      - file: book/14-starting-hands
      - file: book/15-histories
  - caption: At the table
    chapters:
      - file: book/toolbox
      - file: book/practice
      - file: book/dealers-card
  - caption: Look it up
    chapters:
      - file: book/examples
      - file: book/glossary
      - file: book/reference
      - file: book/build-your-own
