"""Boundaries, lemmas and affixes that a file marks."""

import pytest

from induce.config import Words
from induce.corpus import from_words, read
from induce.corpus.structure import CLITIC, COMPOUND, MORPHEME, NONE, ListedAffix

SIGNS = {NONE: "", MORPHEME: "+", CLITIC: "=", COMPOUND: "#"}
PLAIN = ["talo", "kylä", "metsä", "järvi", "pöytä", "koira", "kissa", "päivä"]


def marked(corpus):
    pairs = zip(corpus.boundaries, corpus.codes, strict=True)
    pieces = [SIGNS[kind] + corpus.symbols[code] for kind, code in pairs]
    return ["".join(pieces[corpus.offsets[i] : corpus.offsets[i + 1]]) for i in range(len(corpus))]


def test_each_mark_gives_its_kind():
    corpus = from_words([*PLAIN, "ka-lim-a", "ev+ler=mi", "1-2", "yö¦n", "kesä#loma", "#ja#"])
    expected = [*PLAIN, "ka+lim+a", "ev+ler=mi", "yö+n", "kesä#loma", "ja"]
    assert sorted(marked(corpus)) == sorted(expected)


def test_marks_between_segments(save):
    corpus = read(save("t a l o + n\nk y l ä ¦ n = k i n\ny ö+ n\nt a +\n"))
    assert sorted(marked(corpus)) == ["kylä+n=kin", "ta", "talo+n", "yö+n"]


def test_an_unmarked_list_has_no_structure():
    corpus = from_words(PLAIN)
    assert (corpus.boundaries, corpus.lemmas, corpus.affixes) == (None, None, ())


def test_boundaries_follow_their_words_through_batches_and_samples():
    stems = [
        a + b + c + d for a in "ptkmnslrvj" for b in PLAIN for c in PLAIN for d in "aeiouyäöbdfgh"
    ]
    corpus = from_words([*stems, *(f"{stem}-ssa" for stem in stems[:900])])
    sample = corpus.select(Words(sample=500), seed=1)
    assert marked(sample) == [word.replace("-", "+") for word in sample.spellings]


def test_folding_length_keeps_boundaries_in_place(save):
    assert marked(read(save("maa-ssa-ni\n"), fold_length=True)) == ["ma+sa+ni"]


def test_the_marked_one_of_two_repeats_is_kept():
    assert marked(from_words({"kalima": 9, "ka-lim-a": 1})) == ["ka+lim+a"]


def test_hyphens_in_prose_join_whole_words(save):
    corpus = read(save("Tuo linja-auto on jo täällä, ja me menemme nyt kotiin.\n"))
    assert {"linja", "auto"} <= set(corpus.spellings)


@pytest.mark.parametrize(
    ("form", "lemma", "expected"),
    [
        ("Kesälomalla", "kesä#loma", "kesä#lomalla"),
        ("kansanedustajan", "kansa#edustaja", "kansan#edustajan"),
        ("ihmisoikeuksien", "ihminen#oikeus", "ihmis#oikeuksien"),
        ("rautatieasemat", "rauta#tie#asema", "rauta#tie#asemat"),
        ("raudteel", "raud_tee", "raud#teel"),
        ("kesäöitä", "kesä#yö", "kesäöitä"),
    ],
)
def test_a_lemma_marks_the_joints_of_its_form(form, lemma, expected, save):
    rows = [(form, lemma), ("työpäivä", "työ#päivä")]
    corpus = read(save("".join(f"1\t{f}\t{m}\tNOUN\t_\t_\t0\troot\t_\t_\n" for f, m in rows)))
    place = corpus.spellings.index(form)
    assert (marked(corpus)[place], corpus.lemmas[place]) == (expected, lemma)


@pytest.mark.parametrize(
    "content",
    [
        "ev\tevler\tN;NOM;PL\nat\tatlar\tN;NOM;PL\n",
        "Lemma,Form\nev,evler\nat,atlar\n",
        "\\lx evler\n\\lc ev\n\n\\lx atlar\n\\lc at\n",
    ],
)
def test_lemmas(content, save):
    corpus = read(save(content))
    assert dict(zip(corpus.spellings, corpus.lemmas, strict=True)) == {"evler": "ev", "atlar": "at"}


def test_affixes_are_listed_and_are_not_words():
    corpus = from_words([*PLAIN, "-ssa", "epä-", "-um-"])
    assert corpus.affixes == (ListedAffix(tuple("epä"), "prefix"), (tuple("ssa"), "suffix"))
    assert sorted(corpus.spellings) == sorted(PLAIN)
    assert corpus.audit.set_aside["affixes and clitics"]["count"] == 3


def test_morph_types_decide_what_is_an_affix(save):
    entry = (
        '<entry><lexical-unit><form lang="x"><text>{}</text></form></lexical-unit>'
        '<trait name="morph-type" value="{}"/></entry>'
    )
    kinds = {"-lima": "bound stem", "mtu": "stem", "jina": "stem", "ku": "prefix"}
    corpus = read(save(f"<lift>{''.join(entry.format(*item) for item in kinds.items())}</lift>"))
    assert (len(corpus), corpus.affixes) == (3, ((("k", "u"), "prefix"),))


def test_many_entries_with_a_hyphen_are_stems():
    nouns = [a + b for a in PLAIN for b in PLAIN]
    corpus = from_words([*nouns, "yö", *(f"-{noun}ta" for noun in nouns)])
    assert (len(corpus), corpus.affixes) == (129, ())
