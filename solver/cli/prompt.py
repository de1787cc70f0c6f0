"""Reading what the user types, and the words that a prompt knows in each language.

Every language's words work in every locale, in any case, and with or without their accents.
"""

import sys
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from solver.cli import terminal
from solver.cli.voice import locale

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


class Prompt:
    def __init__(self, history: Path | None = None) -> None:
        self._session: PromptSession[str] | None = None
        if at_terminal():
            import prompt_toolkit  # Slow to import, for a script.

            kept = prompt_toolkit.history.FileHistory(history) if history else None
            self._session = prompt_toolkit.PromptSession(history=kept)

    def ask(self, question: str) -> str:
        """A line. Raises EOFError at the end of the input."""
        terminal.progress.end()
        if self._session:
            return self._session.prompt(question).strip()
        print(question, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not (line and sys.stdin.isatty()):
            print(terminal.safe(line.strip()), file=sys.stderr)  # Nothing else echoes a pipe.
        if not line:
            raise EOFError
        return line.replace("\ufeff", "").strip()


Command = Literal[
    "quit", "undo", "list", "help", "sql", "review", "refused",
    "nudge", "try", "show", "used", "save", "fix", "yes", "no", "both",
]  # fmt: skip

_LOCALES = ("en", "pt", "tr")
#: Each command's words in each locale. Screens teach the first.
_WORDS: dict[Command, tuple[str, str, str]] = {
    "quit": ("quit exit", "sair fim", "çık çıkış kapat"),
    "undo": ("undo", "desfazer desfaz voltar", "geri gerial"),
    "fix": ("fix", "corrigir", "düzelt"),
    "list": ("list", "lista listar", "liste listele"),
    "help": ("help", "ajuda", "yardım"),
    "sql": ("sql", "sql", "sql"),
    "review": ("review", "avaliar revisar revisão", "incele değerlendir"),
    "refused": ("refused", "recusada recusou", "ret reddedildi"),
    "nudge": ("nudge", "dica", "ipucu"),
    "try": ("try", "testar tentar", "dene"),
    "show": ("show", "mostrar", "göster"),
    "used": ("used", "marcar usada", "işaretle kullanıldı"),
    "save": ("save", "salvar", "kaydet"),
    "both": ("both", "ambas ambos", "ikisi"),
    "yes": ("yes", "sim", "evet"),
    "no": ("no", "não", "hayır yok"),
}


def plain(text: str) -> str:
    """In lower case and without accents, as on a keyboard that lacks them: ÇIK and çık are cik."""
    letters = unicodedata.normalize("NFD", text.strip().lower().replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def means(text: str, command: Command) -> bool:
    """Whether the text is one of the command's words. A single letter never is."""
    return plain(text) in plain(" ".join(_WORDS[command])).split()


def command_of(text: str) -> Command | None:
    return next((command for command in _WORDS if means(text, command)), None)


def is_yes(answer: str) -> bool:
    """For a question, which also takes a first letter: y, s for sim, or e for evet."""
    return means(answer, "yes") or plain(answer) in ("y", "s", "e")


def is_no(answer: str) -> bool:
    return means(answer, "no") or plain(answer) in ("n", "h")


def word_for(command: Command) -> str:
    """The word that screens teach. Give it to a text as a field, so that it always works."""
    return _WORDS[command][_LOCALES.index(locale())].split()[0]
