"""Events as pictures, and the printed sheet. Python lays out the facts, and Typst draws them."""
