# What the page makes besides the kit.
reprint:
  start: Reprint lost cards
  pick: Click the cards that are lost.
  picked: {one: "{count} card picked", other: "{count} cards picked"}
  set: From set
  choose-set: Choose…
  class-set: "{number} (class print job)"
  no-mark: No mark
  which-set: Choose the set’s number, as on its other cards.
  download: Download these cards
export:
  title: For a print shop or a screen
  about: One unmarked set of the cards, checked like the kit.
  to:
    png: Pictures (PNG)
    print-shop: Print shop (PDF)
    game-crafter: The Game Crafter
    makeplayingcards: MakePlayingCards
    tabletop-simulator: Tabletop Simulator
pack:
  pieces: {one: "{count} piece to cut out", other: "{count} pieces to cut out"}
  title: One trip to the printer
  about: Everything for the class in two print jobs, one on card stock and one on paper, with the copies counted in. All groups use this deck’s printing settings and players.
  group: Group {number}
  deck: Deck
  children: Children
  this-deck: This deck
  at-level: "This deck: {level}"
  add: Add a group
  remove: Remove
  parts: What to print
  download: Download the print job
  after: A whole class can take a minute. Open the print list first. It says what to load, cut and hand to whom.
  gone: A deck that is gone
  choose-again: A group’s deck is gone. Choose another for it, or remove the group.
class:
  title: Your class
  about: Paste the names once, and use them with every deck. They stay in this browser, and are in no link or deck file.
  new: Add a class
  edit: Edit the class
  name: Name of the class
  usual-name: Class {number}
  names: Children to add, one on each line
  add:
    one: Add {count} child
    other: Add {count} children
  add-none: Add children
  size:
    one: "{count} child"
    other: "{count} children"
  child: Child {number}
  delete: Delete
  delete-this: Delete this class
  delete-class: Delete “{name}”, with all its names and answers?
  remove-child: Delete {name}, with this child’s answers?
  can-undo: You can undo this until you close or reload the page.
  deleted:
    class: A class was deleted.
    child: A child was removed.
    day: The answers of {date} were deleted.
  not-kept: This browser could not keep your last changes to the class. Download what you need before you close the page.
marks:
  title: From exit tickets to groups
  about: Enter only what each child got wrong. You get groups by likely mistake, each with a short lesson.
  new: Mark a new ticket
  go-on: Go on marking
  upload: Upload a class grid
  which: Which ticket did they take?
  check-code: Choose the code that is printed on the children’s tickets.
  other-code: Another code, or none? Choose the deck that you printed from, or the zip of the kit that you downloaded.
  from-kit: Choose a kit’s zip
  looking: Finding the questions
  use-these: The grid answers these tickets
  which-week: The grid names its tickets only as A or B. Choose the week in which the children took them.
  of-the-week: "{title}, week {week}"
  ticket: Ticket {name}
  taken: Ticket
  other-ticket: Another ticket
  date: Date
  delete-day: Delete all the answers of {date}?
  screen: Marking
  go-to: Child
  how: The right answers are green. Where the child wrote something else, tap it.
  how-circled: "The right answers are green. Tap what the child did otherwise. Circled: {left} left, {right} right, {both} both. For a drawing, count its dots."
  keys: "By keyboard: the question’s number, then the sign (5 <), or = with the answer and Enter (9 = 60). x is wrong, and - is blank. Enter goes to the next child."
  keys-circled: "By keyboard: the question’s label, then the arrow keys. Enter goes to the next child."
  right: right
  other: Other
  blank: Blank
  blank-onwards: The rest is blank too
  wrote: What the child wrote
  absent: Absent
  all-right: All right
  rest-right: The rest is right
  progress: "{done} of {total} done"
  score: "{right}/{asked}"
  to-do: To do
  started: Unfinished
  unreadable: Check
  where: "{name}, question {label}:"
  uploaded: The grid is in the answers below. Click a name to correct it.
  added: "New to the class: {names}."
  no-answers: This grid has no answers yet.
  old: An earlier Tenfold kept these answers with their key, but not their questions, so they give only scores. For groups, choose the zip of the kit that you printed.
  other-kit: This kit’s tickets have other right answers.
groups:
  title: Groups
  left: Not counted yet
  download: Download the groups’ lessons
  unprintable: “{name}” cannot be printed, so the page has a row’s number in its place.
term:
  title: Who has moved
  about: From the second ticket on, each child’s last two stand side by side here.
  download: Download as one page
  child: Child
  before: Before
  now: Now
  earlier: "Earlier: {scores}"
# These take the place of the calibration sheet's texts that speak of commands.
calibration:
  step-4: "Type the two numbers under “Line up the backs”. If you read {x} for X and {y} for Y:"
  example: "Right: {x} mm. Up: {y} mm."
  again: If no line joins up, type the closest number, then download and print this sheet again.
