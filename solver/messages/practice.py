"""Playing against a secret that the solver keeps."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    played_already = Text("You have played {word} already.")
    not_a_word = Text("{guess} is not in {dictionary}. Check its spelling.")
    not_the_answer = Text("That is not the answer. It costs no life; try a letter.")
    words_that_fit = Text("Only {count} word fits.", "{count} words fit.")
    last_letter = Text("Only one letter is unknown, so naming it would give the word away.")
    would_try = Text("The solver would try {letter}.")
