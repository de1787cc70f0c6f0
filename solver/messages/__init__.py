"""What is said to people: a code with fields, worded in the catalogues of this folder."""

from solver.messages.locales import LOCALES
from solver.messages.message import Catalogue, Marks, Message, Option, Text, Voice, voice_for

__all__ = ["LOCALES", "Catalogue", "Marks", "Message", "Option", "Text", "Voice", "voice_for"]
