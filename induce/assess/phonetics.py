"""What sounds a symbol may stand for. Only the naming of classes may use this.

The tables follow the International Phonetic Association's chart (2020).
"""

import unicodedata

from induce.learn import variants

Sound = frozenset[str]  # every term that describes it, such as "high", "front" and "round"

_CHART = {
    "vowel": "iyɨʉɯuɪʏʊeøɘɵɤoəɚɛœɜɝɞʌɔæɐaɶɑɒ",
    "high": "iyɨʉɯuɪʏʊ",
    "mid": "eøɘɵɤoəɚɛœɜɝɞʌɔ",
    "low": "æɐaɶɑɒ",
    # Languages put ə, ɵ and ʉ with either side, but ɨ and a with the back vowels.
    "front": "iyɪʏeøɛœæɶ",
    "back": "ɨɯuʊɤoʌɔaɑɒ",
    "round": "yʉuʏʊøɵoœɞɔɶɒ",
    # The chart has no tongue root; these are the letters that its transcribers use.
    "+ATR": "iyueøɘɵoəɜ",
    "−ATR": "ɪʏʊɛœɔ",
    "consonant": "pbtdʈɖcɟkɡqɢʔmɱnɳɲŋɴʙrʀⱱɾɽɸβfvθðszʃʒʂʐɕʑçʝxɣχʁħʕhɦɬɮʋɹɻjɰwɥlɫɭʎʟɺɓɗʄɠʛ",
    "voiced": "bdɖɟɡɢmɱnɳɲŋɴʙrʀⱱɾɽβvðzʒʐʑʝɣʁʕɦɮʋɹɻjɰwɥlɫɭʎʟɺɓɗʄɠʛ",
    "nasal": "mɱnɳɲŋɴ",
    "lateral": "ɬɮlɫɭʎʟɺ",
    "anterior": "tdnrɾθðszɬɮɹlɫɺɗ",
    "posterior": "ʈɖɳɽʃʒʂʐɕʑɻɭcɟɲçʝʎʄ",
    "velar": "kɡŋxɣɰʟɠ",
    "uvular": "qɢɴʀχʁʛ",
    "glottalised": "ɓɗʄɠʛ",
}
# Each mark, the term that it adds, and the term that it overrides.
_MARKS = (
    ("\u0303\u0328", "nasal", ""),
    ("ː:꞉", "long", ""),
    ("\u0318", "+ATR", "−ATR"),
    ("\u0319ˤ", "−ATR", "+ATR"),
    ("\u0325\u030a", "voiceless", "voiced"),
    ("ʰʱ", "aspirated", ""),
    ("ʼ’'", "glottalised", ""),
)


def _table(entries: str) -> dict[str, str]:
    return dict(entry.split("=") for entry in unicodedata.normalize("NFD", entries).split())


# Letters from outside the IPA, each with every sound that common spellings give it. Cyrillic э, ө
# and ү are front in Kyrgyz, but in Mongolian they are the partners of а, о and у by tongue root.
_LETTERS = _table(
    "ö=ø ü=y ı=ɯ ɩ=ɪ ε=ɛ ǝ=əæ ẹ=ɛ ọ=ɔ ị=ɪ ụ=ʊ ạ=a α=a ο=o ω=o ι=i "
    "а=a е=e и=i о=o у=u ы=ɯ і=i ұ=u ә=æ э=eə ө=øo ѳ=øo ү=yu ӓ=æ ӧ=ø ӱ=y ӳ=y ӑ=ɤ ӗ=e ӹ=ɪ "
    "ا=a ە=æ و=o ۇ=u ۆ=ø ۈ=y ې=e ى=iɯ "
    "g=ɡ š=ʃ ž=ʒ č=ʃ ş=ʃ ṣ=ʃʂ sh=ʃ zh=ʒ ch=ʃx ng=ŋ ṭ=ʈ ḍ=ɖ ṇ=ɳ "
    "с=s з=z ц=s ш=ʃ ж=ʒ ч=ʃ л=l р=r м=m н=n п=p б=b т=t д=d к=k г=ɡ қ=q ғ=ʁ"
)
# Letters of the IPA that spellings use for other sounds too.
_IN_SPELLING = _table("y=yɨ ä=æ ə=əæ ɨ=ɨɪ ʉ=ʉʊ ʋ=ʊ c=kcs ç=ʃs j=jʒx x=xʃ q=qkʔ")


def readings(symbol: str, *, ipa: bool) -> list[Sound]:
    """The sounds that a symbol may stand for; none if it is unknown."""
    marked = unicodedata.normalize("NFD", symbol)
    bare, table = variants.base(symbol), _LETTERS if ipa else _LETTERS | _IN_SPELLING
    plain = "".join(c for c in bare if unicodedata.category(c) in ("Ll", "Lo"))
    # In spelling, a mark that the tables lack may mean anything.
    known = ipa or all(c in plain or any(c in marks for marks, *_ in _MARKS) for c in bare)
    letters = table.get(marked) or table.get(bare)
    if letters is None and known:
        last = table.get(plain) or table.get(plain[-1:]) or plain[-1:]
        # An affricate is made where it ends. A diphthong may go with either of its parts.
        letters = plain if set(plain) <= set(_CHART["vowel"]) - set(table) else last
    doubled = len(marked) > 1 and marked == marked[: len(marked) // 2] * 2
    sounds = [_sound(letter, marked + "ː" * doubled) for letter in letters or ""]
    return [sound for sound in sounds if sound & {"vowel", "consonant"}]


def _sound(letter: str, symbol: str) -> Sound:
    terms = {term for term, letters in _CHART.items() if letter in letters}
    for marks, added, overridden in _MARKS:
        if set(marks) & set(symbol):
            terms = terms - {overridden} | {added}
    return frozenset(terms)
