"""What a picture was read as. It stands apart so that naming it does not import Pillow."""

from dataclasses import dataclass

from solver.messages import Message
from solver.rules.turns import Turn


@dataclass(frozen=True)
class ReadPicture:
    turns: list[Turn]
    #: Each doubt, and each row that was left out. Show them with the turns.
    notes: list[Message]
