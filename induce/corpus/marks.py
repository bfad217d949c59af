"""What the characters that are not plain letters mean in spellings and transcriptions."""

import re
import unicodedata
from functools import lru_cache

from induce.corpus.scripts import script_of, writes_vowels
from induce.corpus.tokens import Role

APOSTROPHES = "'’‘ʼʻʽʾʿʹ`´ꞌ′"
HYPHENS = "-‐‑"
BOUNDARIES = HYPHENS + "+=#_‿|‖◦·∼⁀ \t"
STRESS = "ˈˌ"
TONE_LETTERS = "˥˦˧˨˩⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉↗↘↑↓ˉˊˋˆˇ˗꞊" + "".join(map(chr, range(0xA700, 0xA720)))
DIGITS = "0123456789"
LENGTH = "ːˑ:꞉"
TIE_BARS = "\u0361\u035c"
PUNCTUATION = '.,;:!?¡¿…"“”„‚«»‹›()[]{}⟨⟩<>/\\*†•–—~%˻˼।॥،؛؟።፣。、'

# What stands beside a word without being part of it: "talo (house)", "talo # house".
REMARK = re.compile(r"(?<=\S)\s*\([^()]*\)|^\([^()]*\)\s+(?=\S)|(?<=\S)\s+#\s.*")
# Morfessor writes "talo + ssa", and FlatCat "talo/STM + ssa/SUF".
SPACED_BOUNDARY = re.compile(r"/(?:STM|SUF|PRE|ZZZ)\b| +([+¦]) +")

_PRENASALS = "ᵐᶬⁿᶯᶮᵑᶰ"
_MACRON = "\u0304"
_TONE_ACCENTS = "\u0300\u0301\u0302\u0304\u030c\u030f\u1dc4\u1dc5\u1dc6\u1dc7\u1dc8\u1dc9"
# The double acute is a tone in IPA, but in spelling it marks front vowels: ő, ű.
_EXTRA_HIGH = "\u030b"
# On these letters an accent makes another consonant (č, ś, ǯ), unless they are syllabic.
_TONELESS = re.compile("[cdghjklrstxzʒгк](?!.*[\u0329\u030d\u0325])", re.IGNORECASE)


@lru_cache(4096)
def role(character: str, ipa: bool) -> Role:
    """How a character of an unsegmented word combines with its neighbours."""
    if character in TIE_BARS:
        return Role.TIES
    if character in _PRENASALS:
        return Role.LEADS
    if character in APOSTROPHES:
        return Role.TRAILS if ipa and character in "ʼ’'" else Role.BASE
    category = unicodedata.category(character)
    if category[0] == "M":
        return Role.TRAILS if writes_vowels(script_of(character)) else Role.BASE
    if category in ("Lm", "Sk", "Cf") or character in TONE_LETTERS + LENGTH:
        return Role.TRAILS
    return Role.BASE if category[0] == "L" else Role.ALONE


def is_letter(character: str) -> bool:
    """Whether a character can be a segment by itself."""
    return role(character, ipa=False) is Role.BASE


def is_invisible(character: str) -> bool:
    """Whether a character is a soft hyphen, a joiner, a direction mark or the like."""
    if character < " " or character == "\x7f":
        return True
    return unicodedata.category(character) == "Cf" or character in "\u034f\u0640\ufe0e\ufe0f"


def without(segment: str, characters: str) -> str:
    """A segment with those characters gone, also where they are part of a composed letter."""
    kept = [c for c in unicodedata.normalize("NFD", segment) if c not in characters]
    return unicodedata.normalize("NFC", "".join(kept))


def without_tone(segment: str, ipa: bool) -> str:
    """A segment without tone accents or digits; marks of quality (ä, ẹ, ã, ĭ) stay."""
    if _TONELESS.match(unicodedata.normalize("NFD", segment)):
        return segment
    bare = without(segment, _TONE_ACCENTS + (_EXTRA_HIGH if ipa else ""))
    return bare.rstrip(DIGITS) or bare


def without_length(segment: str) -> str:
    """A segment without length marks or a macron, and single if it was doubled."""
    short = without(segment, LENGTH + _MACRON)
    half = short[: len(short) // 2]
    return half if short == half * 2 else short


def plain_letters(token: str) -> list[str]:
    """The jamo of a Hangul block, the letters of a printer's ligature, or else the token."""
    if "가" <= token[0] <= "힣":
        return list(unicodedata.normalize("NFD", token))
    if "ﬀ" <= token[0] <= "ﬆ" or "Ａ" <= token[0] <= "ｚ":
        letters = unicodedata.normalize("NFKC", token[0])
        return [*letters[:-1], letters[-1] + token[1:]]
    return [token]
