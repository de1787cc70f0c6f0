"""What is said to people: a code with fields, worded in the catalogues of this folder."""

from solver.messages.message import Catalogue, Message, Option, Text, Voice

__all__ = ["Catalogue", "Message", "Option", "Text", "Voice"]
