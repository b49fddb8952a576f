"""Reading numerals, words and written forms back to values, apart from their writers."""
