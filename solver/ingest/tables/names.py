"""What people call their columns."""

import re
import unicodedata


def plain_name(name: str) -> str:
    """A column's name without case or accents."""
    return re.sub("[\u0300-\u036f\ufeff]", "", unicodedata.normalize("NFD", name.strip().lower()))


WORD_NAMES = {
    plain_name(name)
    for name in (
        *("word", "words", "term", "token", "entry", "headword", "lemma", "palavra", "palavras"),
        *("kelime", "kelimeler", "sözcük", "madde", "palabra", "palabras", "mot", "mots", "wort"),
        *("parola", "ord", "słowo", "slowo", "slovo", "wyraz", "woord", "sana", "слово", "λέξη"),
        *("מילה", "كلمة", "शब्द", "சொல்", "คำ", "단어", "単語"),
    )
}
#: What a list of phrases may be headed with besides.
PHRASE_NAMES = {"phrase", "phrases", "secret", "secrets", "answer", "answers", "frase", "frases"}
COUNT_NAME = re.compile(
    r"count|fre[qkc]|occ?[ou]r|weight|peso|contagem|s[iı]kl[iı]k|adet|частот|^n$"
)
NOT_COUNT_NAME = re.compile(
    r"^(id|no|nr|nº|№|#|index|idx|row|line|pos|year|size|len|letters|tamanho|uzunluk|s[iı]ra)$"
    r"|rank|^rang[o]?$|posi[ct]|length|score|zipf|unnamed|[_ ]id$"
)
