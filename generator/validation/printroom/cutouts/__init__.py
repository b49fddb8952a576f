"""Reading the die, the box and the other things that go with the cards."""
