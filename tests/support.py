"""Words and helpers that several test files use."""

import os
import random
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
REPORTS = ROOT / "tests/fixtures/reports"
SHARED = Path(os.environ.get("SOLVER_LISTS", ROOT.parent / "shared" / "data"))

WORDS = {
    "pt": """
        carro certo carta corpo curto circo corvo força posto ósseo arara mundo termo porta
        parto perto torta tarde verde pedra preto prato prata festa testa resto rosto gosto
        custo justo limpo campo tempo sonho vinho linha folha filho milho nuvem dueto letra
        bom dia dor dar sol sal mar guarda casa cama cana capa cara mala sala ação maçã
    """,
    "tr": """
        sınır sinir ırmak incir kâğıt kalem kitap çiçek güneş deniz şeker ekmek çocuk köpek
        balık bulut orman yemek sabah akşam ışık işik ılık ilik
    """,
    "en": """
        batch catch hatch latch match patch watch clamp whelp cacti caput cache cycle crane
        slate about house mouse louse rouse
    """,
}
#: Of these words rumpi alone fits the turns, and fugir is one tile away.
SLIPPED = ["torca:BBYBB", "lemes:BBGBB"]
WITH_A_RARE_WORD = [
    *("word,weight", "rumpi,0.00002"),
    *(f"{word},0.9" for word in ("torca", "lemes", "fugir", "armar", "fumar", "mundo")),
]


def random_words(seed, count, length, letters="abcde"):
    chooser = random.Random(seed)
    return sorted({"".join(chooser.choices(letters, k=length)) for _ in range(count)})


def solver_process(*arguments, **options):
    command = [sys.executable, "-m", "solver", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, encoding="utf-8", **(pipes | options))
