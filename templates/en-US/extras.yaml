# What goes with the cards: the die, spinner, box, bag labels, mat and reminder card.

# One short word each, printed under the symbols of the die and the spinner.
faces:
  high: High
  low: Low
  skip: Skip
  special: Special

# One short word, printed on a tab.
glue: Glue

die:
  title: Make your die
  step-1: Print on card stock. Cut along the solid line.
  step-2: Fold every dashed line away from you, so that the pictures are outside.
  step-3: Glue each tab inside the edge that it meets. Close the top face last.

spinner:
  title: Spinner
  step-1: Use this in place of the die. Lay a paper clip on the dot.
  step-2: Stand a pencil on the dot, inside the clip, and flick the clip.
  step-3: Play the part that it points to. If it stops on a line, spin again.

# On the box and the bag labels.
pack:
  cards: "{count} {count|card|cards}"
  players: "{fewest} to {most} players"
  players-exactly: "{count} players"
  owner: "Belongs to:"
  count-back: Count the cards before you put them away.

box:
  title: Card box
  step-1: Print on card stock at actual size. Cut along the solid line.
  step-2: Fold every dashed line away from you.
  step-3: Glue the marked tabs inside, first the side and then the bottom.
  step-4: Put in the cards and the folded answer key, and tuck in the lid.
  two-pieces: This box comes in two pieces. Glue each long tab behind the other piece.

labels:
  title: Bag labels

mat:
  title: Place-value mat
  part: "Part {part} of {parts}: lay the parts side by side."

# Read by children of eight, on a small card.
reminder:
  title: How to play
  limit: After {rounds} {rounds|round|rounds}, stop. The player with the most cards wins.
  tug-of-war:
    name: Tug-of-War
    deal: Deal the cards evenly. Keep your pile face down.
    turn: Everyone turns up a card and reads it aloud.
    highest: The greatest number takes the cards.
    lowest: The smallest number takes the cards.
    ties-any: Do any two cards match? Those players have a tug.
    ties-top: Do the winning cards match? Those players have a tug.
    wild: A wild card puts everyone in the tug.
    tug: "Tug: lay three cards face down and one face up. The winner takes them all."
    end: Pile empty? Shuffle the cards you won. The last player with cards wins.
  high-low:
    name: Highest or Lowest
    deal: Draw three cards each. Take turns to throw the die.
    choose: The thrower lays a number. Everyone else lays one with as many cards.
    fixed: "Everyone lays a number: one card for ones, two for tens, three for hundreds."
    high: The highest number wins the cards.
    low: The lowest number wins the cards.
    skip: The turn passes.
    special: You choose highest or lowest.
    ties: Matching numbers drop out. Draw back up to three.
    end: When the cards run out, whoever won the most cards wins.
    limit: After {rounds} {rounds|throw|throws}, stop. Whoever won the most cards wins.
  raise-lower:
    name: Raise or Lower
    deal: Lay out a number. Deal the rest face down. Take turns to throw the die.
    play: In turn, cover one digit with your top card. Read the old number and the new one.
    high: Make the number higher.
    low: Make the number lower.
    skip: The turn passes.
    special: Give your top card to the next player and throw again.
    stuck: Cannot play? Put the card under your stack.
    end: The first player with no cards wins.
    limit: After {rounds} {rounds|turn|turns}, stop. The player with the fewest cards wins.
