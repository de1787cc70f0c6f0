"""Arguments that make no sense."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    wrong_type = Text("{name} must be {expected}, not {value}.")
    out_of_range = Text("{name} must be from {least} to {most}, not {value}.")
    too_small = Text("{name} must be at least {least}, not {value}.")
