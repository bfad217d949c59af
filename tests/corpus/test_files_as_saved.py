"""Files as people save or type them, each with the words that must be read from it."""

import bz2
import gzip
import io
import lzma
import unicodedata
import zipfile

import pytest

from induce.corpus import read
from induce.errors import InputError

FI = (
    "talo kylä metsä järvi pöytä koira kissa päivä yö tyttö poika äiti isä leipä maito vesi "
    "kesä talvi syksy kevät sydän käsi jalka silmä korva nenä hyvä paha pieni suuri lämmin kylmä"
)
FEW = "talo kylä metsä järvi pöytä koira"
GLOSSED = list(
    zip(FEW.split(), ["house", "village", "wood", "lake", "a table", "dog"], strict=True)
)
CONLLU = "# text = evdeki kedi uyudu.\n" + "".join(
    "\t".join([number, form, "_", tag, *"______"]) + "\n"
    for number, form, tag in [
        ("1-2", "evdeki", "_"), ("1", "evde", "NOUN"), ("2", "ki", "ADP"), ("3", "kedi", "NOUN"),
        ("3.1", "var", "VERB"), ("4", "uyudu", "VERB"), ("5", ".", "PUNCT"),
    ]
)  # fmt: skip
LIFT = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<lift version="0.13">\n'
    '<entry id="1"><lexical-unit><form lang="x"><text>kɔlɩ</text></form></lexical-unit>'
    '<sense><gloss lang="en"><text>river</text></gloss></sense></entry>\n'
    '<entry id="2"><lexical-unit><form lang="x"><text>sebu</text></form></lexical-unit></entry>\n'
    '<entry id="3"><lexical-unit><form lang="x"><text>nɩ</text></form></lexical-unit>'
    '<trait name="morph-type" value="suffix"/></entry>\n</lift>\n'
)


def spelled(words):
    return ",".join(" ".join(word) for word in words.split())


def lines(words, end="\n"):
    return "".join(word + end for word in words.split())


def rows(template):
    """The glossed words, each as the template lays out its word, gloss, rank and count."""
    return "".join(
        template.format(w=word, g=gloss, r=rank, c=900 // rank, s=" ".join(word)) + "\n"
        for rank, (word, gloss) in enumerate(GLOSSED, 1)
    )


def zipped(**files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


FINNISH = {
    "utf-16": lines(FI, "\r\n").encode("utf-16"),
    "bom": lines(FI).encode("utf-8-sig"),
    "windows": lines(FI, "\r\n").encode("cp1252"),
    "old line ends": lines(FI, "\r"),
    "gzip": gzip.compress(lines(FI).encode()),
    "bzip2": bz2.compress(lines(FI).encode()),
    "quick bzip2": bz2.compress(lines(FI).encode(), 1),
    "xz": lzma.compress(lines(FI).encode()),
    "zip": zipped(words=lines(FI)),
    "two normal forms": lines(FI) + unicodedata.normalize("NFD", lines(FI)),
    "stray script": lines(FI + " привет 1984 www.example.org a@b.org http://a.fi/b-c"),
    "capitals": lines(FI.upper()),
    "title": "Finnish word list\n\n" + lines(FI),
    "underlined title": "Finnish word list (2024)\n=====\n" + lines(FI),
    "lone header": "Word\n" + lines(FI),
    "one line": FI,
    "one line with commas": ", ".join(FI.split()),
    "one line with tabs": "\t".join(FI.split()),
    "trailing commas": lines(FI, ",\n"),
    "quoted": "".join(f'"{word}"\n' for word in FI.split()),
    "single quotes": "".join(f"'{word}'\n" for word in FI.split()),
    "bullets": "".join(f"- {word}\n" for word in FI.split()),
    "invisible": lines(FI).replace("talo", "ta\u00adlo\u200b").replace("\n", "\u00a0\n"),
    "remarks": lines(FI).replace("talo", "talo (big house)").replace("yö\n", "yö # night\n"),
    "variants": lines(FI).replace("järvi\npöytä\nkoira", "järvi ~ pöytä/koira"),
    "hunspell": "32\n" + lines(FI, "/AB\n").replace("yö/AB", "yö"),
    "a few morphemes": lines(FI).replace("tyttö", "tyt-tö"),
    "affixes": lines(FI + " -ssa epä- =kin"),
    "phrase": lines(FI).replace("hyvä\npaha", "hyvä paha"),
}
LAYOUTS = {
    "count after": rows("{w} {c}"),
    "count first": rows("   {c} {w}"),
    "rank, word, count": rows("{r} {w} {c}"),
    "rank, count, word": rows("{r}\t{c}\t{w}"),
    "numbered": rows("{r}. {w}"),
    "colon and count": rows("{w}: {c}"),
    "decimal comma": rows("{w} {c},5"),
    "spaced header": "word count\n" + rows("{w} {c}"),
    "unilex": "Form\tFrequency\n\n# a comment\n" + rows("{w}\t{c}"),
    "unknown header": "Sanat;Määrä\n" + rows("{w};{c}"),
    "translated header": "Sana;Merkitys;Määrä\n" + rows("{w};{g};{c}"),
    "field notes": "Field notes, week 2;;\n\nWord;Gloss;Count\n;;\n" + rows("{w};{g};{c},5"),
    "preamble": "Speaker:,AB\nDate:,2024\n\nGloss,Form\n" + rows("{g},{w}"),
    "language as header": "English,Finnish\n" + rows("{g},{w}"),
    "row numbers": "#,Word,Gloss\n" + rows("{r},{w},{g}"),
    "from R": '"","word","n"\n' + rows('"{r}","{w}",{c}'),
    "identifiers": rows("w{r}\t{w}\tnoun"),
    "totals": "Word,Count\n" + rows("{w},{c}") + "Total,2205\n",
    "totals and no header": rows("{w}\t{c}") + "Total\t2205\n",
    "unimorph with commas": rows("a{r},{w},N;NOM;SG"),
    "repeated header": ("Word,Gloss\n" + rows("{w},{g}")) * 2,
    "quoted gloss first": rows("‘{g}’ - {w}"),
    "quoted gloss": rows("{w} ‘{g}’"),
    "markdown": "| Word | Gloss |\n|---|---|\n" + rows("| {w} | {g} |"),
    "fenced": "```csv\nWord,Gloss\n" + rows("{w},{g}") + "```\n",
    "stray quote": "Word\tGloss\n" + rows('{w}\t"{g}'),
    "segments and count": rows("{s} {c}"),
    "segments, tab, count": rows("{s}\t{c}"),
    "segments and gloss": rows("{s}\t{g}"),
    "segments under a header": "Segments\n" + rows("{s}"),
    "segments under a title": "Finnish word list\n" + rows("{s}"),
    "segments in slashes": rows("/{s}/"),
    "a cell for each segment": rows("{s},,").replace(" ", ","),
    "doubly spaced segments": rows("{s}").replace(" ", "  "),
    "segments and aligned gloss": rows("{s:14}{g}"),
    "references and sentences": rows("GEN 1:{r}\t{w} talo, talo talo."),
    "quotes among counts": '7\t"\t9\n' + rows("{r}\t{w}\t{c}") + '8\t"talo\t9\n',
    "dotted segments": rows("{s}").replace(" ", "."),
    "edges without spaces": rows("#{w}#"),
}
OTHERS = {
    "turkish capitals": (lines("ILIK İnci kırık Işık dil"), spelled("ılık inci kırık ışık dil")),
    "not numbers": ("nan 4\nnull 2\ninf 1\nno 3\ntrue 9\n", spelled("nan null inf no true")),
    "huge count": ("kala 900000000\nkylä 2\nmetsä 1\n", spelled("kala kylä metsä")),
    "english counts": ("the 90\nword 50\nform 20\ncount 9\n", spelled("the word form count")),
    "segments.csv": ("t a l o,13.0\nts a i,633517.5\nk y l æ,2\n", "t a l o,ts a i,k y l æ"),
    "case contrast": ("m a t t o\nN a n a\nts a i\n", "m a t t o,N a n a,ts a i"),
    "edges marked": ("# note\n# t a k #\n# m o r u #\n# s i #\n", "t a k,m o r u,s i"),
    "word boundary": ("t a _ k i\nm o + r u\n", "t a,k i,m o r u"),
    "tone tokens": ("l o ⁵¹ m i ³³\nt a ˥˩\nk u ˧ n a ˥\n", "l o m i,t a,k u n a"),
    "tone numbers": ("l o 51 m i 33\nt a 5\nk u 3 n a 55\n", "l o m i,t a,k u n a"),
    "tone digits": (lines("ma1 lo51mi33 ku3na5"), spelled("ma lomi kuna")),
    "short words": ("a\ni\nt a\nu\n", "a,i,t a,u"),
    "cmudict": (";;; a note\nCAT  K AE1 T\nTHE  DH AH0\nDOG  D AO1 G\n", "K AE T,DH AH,D AO G"),
    "sampa": ("t @ l 2\nk { t\nS i: p\n", "t @ l 2,k { t,S i: p"),
    "arpabet": ("K AE1 T\nDH AH0\nSH IY1 P\n", "K AE T,DH AH,SH IY P"),
    "ipa": (
        lines("t͡sula moːri ˈpe.lo kʰata lo˥˩mi˧"),
        "t͡s u l a,m oː r i,p e l o,kʰ a t a,l o m i",
    ),
    "enclosed ipa": (lines("/ˈta.lo/ [kʼyːlæ] /ⁿda.ᵐbo/"), "t a l o,kʼ yː l æ,ⁿd a ᵐb o"),
    "typed ipa": (lines("/'ta:lo/ /'kylæ/ /pa'ta/"), "t a: l o,k y l æ,p a t a"),
    "archiphonemes": (lines("evlEr kʰaN taːlI"), "e v l E r,kʰ a N,t aː l I"),
    "syllables": (lines("ta.lo ky.lä met.sä"), spelled("talo kylä metsä")),
    "morphemes": (lines("ev-ler at-lar-da göz=e kol+u"), spelled("evler atlarda göze kolu")),
    "glottal stops": (lines("'aka ma'a kaʼ"), "' a k a,m a ' a,k a ʼ"),
    "accents stay": (lines("Ẹ̀kọ́ ɔ̃ɛ̀"), "ẹ̀ k ọ́,ɔ̃ ɛ̀"),
    "adopted letters": (lines("bεlε kεta samaka ε λόγος"), spelled("bεlε kεta samaka ε")),
    "ligature": (lines("ﬁlo talo"), spelled("filo talo")),
    "hangul": (lines("나무 바다"), "\u1102 \u1161 \u1106 \u116e,\u1107 \u1161 \u1103 \u1161"),
    "prose": (
        "Kissa näki koiran, ja koira näki kissan.\n”Hyvä päivä!” sanoi kissa (vuonna 1999).\n",
        spelled("kissa näki koiran ja koira kissan hyvä päivä sanoi vuonna"),
    ),
    "verse": (
        "Mieleni minun tekevi,\naivoni ajattelevi,\nlähteäni laulamahan,\nsaa'ani sanelemahan.\n",
        spelled("mieleni minun tekevi aivoni ajattelevi lähteäni laulamahan saa'ani sanelemahan"),
    ),
    "gutenberg": (
        "This is an eBook\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\nTalo on suu-\nri nyt.\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK X ***\nThe full licence\n",
        spelled("talo on suuri nyt"),
    ),
    "wikipron": ("ẹ̀kọ́\tɛ̀ k ɔ́\nilé\tī l é\nọmọ\tɔ̄ m ɔ̃̄\n", "ɛ k ɔ,i l e,ɔ m ɔ̃"),
    "lingpy": (
        "@author: X\nID\tDOCULECT\tCONCEPT\tIPA\tTOKENS\n1\tA\teye\tgøz\tg ǿ z\n"
        "#\n2\tA\tx\tča\tč a\n",
        "g ø z,č a",
    ),
    "conllu": (CONLLU, spelled("evdeki kedi uyudu")),
    "unimorph": (
        "ev\tevler\tN;NOM;PL\nev\tevde\tN;LOC;SG\nat\tatlar\tN;NOM;PL\n",
        spelled("evler evde atlar"),
    ),
    "lift": (LIFT, spelled("kɔlɩ sebu")),
    "toolbox": (
        "\\_sh v3.0  400  MDF 4.0\n\n\\lx kɔlɩ\n\\ge river\n\n\\lx -nɩ\n\n\\lx sebu\n\\ge net\n",
        spelled("kɔlɩ sebu"),
    ),
    "toolbox text": ("\\ref 1\n\\tx Kɔlɩ sebu.\n\\ft a net\n", spelled("kɔlɩ sebu")),
}
REFUSED = {
    "empty": ("\n\n", "no words"),
    "only comments": ("# nothing\n", "no words"),
    "header only": ("Word,Gloss\n", "no words"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8, "binary"),
    "damaged gzip": (gzip.compress(lines(FI).encode())[:-20], "damaged"),
    "archive": (zipped(a="talo", b="kylä"), "archive of 2"),
    "chinese": (lines("中国 人民 学生"), "Chinese characters"),
    "numbers": (lines("12 34 56"), "numbers"),
    "no spaces": ("talo" * 5000, "more than 100 segments"),
    "too many symbols": ("".join(f"{chr(0xA000 + i)}\n" for i in range(1100)), "limit is 1,000"),
    "html": ("<!DOCTYPE html><html><p>talo</p></html>", "HTML"),
    "json": ('{"talo": 3}', "JSON"),
    "damaged xml": (LIFT[:-30], "XML is damaged"),
    "two languages side by side": ("Gloss,Finnish,Estonian\n" + rows("{g},{w},{w}d"), "--column"),
    "two words a line": ("talo house\nyö night\nkala fish\n", "--column 1"),
    "only glosses": ("Word,Gloss\n" + rows(",{g}"), "--column"),
    "unclosed quote": ('Word,Gloss\nkuu,"moon\n' + rows("{w},{g}"), "never closed"),
}


@pytest.mark.parametrize("name", FINNISH)
def test_a_list_however_saved(name, save, words_of):
    assert words_of(read(save(FINNISH[name]))) == sorted(spelled(FI).split(","))


@pytest.mark.parametrize("name", LAYOUTS)
def test_columns_however_laid_out(name, save, words_of):
    assert words_of(read(save(LAYOUTS[name]))) == sorted(spelled(FEW).split(","))


@pytest.mark.parametrize("name", OTHERS)
def test_notations_and_formats(name, save, words_of):
    content, expected = OTHERS[name]
    assert words_of(read(save(content))) == sorted(expected.split(","))


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(name, save):
    content, cause = REFUSED[name]
    with pytest.raises(InputError, match=f"^[^\n]*words.txt: [^\n]*{cause}[^\n]*$"):
        read(save(content))


@pytest.mark.parametrize(
    ("content", "counts"),
    [
        (rows("{r} {w} {c}"), [900, 450, 300, 225, 180, 150]),
        (rows("{r}\t{c}\t{w}"), [900, 450, 300, 225, 180, 150]),
        ("talo 1,234,567\nkylä 1,200\nyö 7\n", [1234567, 1200, 7]),
        ("talo;1.234,5\nkylä;1.200\nyö;7\n", [1234.5, 1200, 7]),
        ("talo 1 234 567\nkylä 1 200\nyö 7\n", [1234567, 1200, 7]),
        ("talo\t1e3\nkylä\t0.125\nyö\tn/a\n", [1000, 1, 0.125]),
        ("Talo 5\ntalo 4\nkylä 2\n", [9, 2]),
        ("talo on talo ja talo on\n", [3, 2, 1]),
    ],
)
def test_counts(content, counts, save):
    assert sorted(read(save(content)).counts, reverse=True) == counts


def test_a_rank_is_not_a_count(save):
    assert read(save(rows("{r}. {w}"))).counts is None


def test_an_encoding_can_be_declared(save, words_of):
    path = save("ağaç\n".encode("cp1254"))
    assert words_of(read(path, encoding="cp1254")) == ["a ğ a ç"]
    with pytest.raises(InputError, match="line 1 is not utf-8"):
        read(path, encoding="utf-8")
    with pytest.raises(InputError, match="not a known encoding"):
        read(path, encoding="klingon")


def test_a_column_and_a_format_can_be_declared(save, words_of):
    path = save("Gloss,Finnish,Estonian\nfish,kala,kalad\nnight,yö,öö\n")
    assert words_of(read(path, column="estonian")) == ["k a l a d", "ö ö"]
    assert words_of(read(path, column="2")) == ["k a l a", "y ö"]
    with pytest.raises(InputError, match="its columns are 'Gloss', 'Finnish', 'Estonian'"):
        read(path, column="Votic")
    assert len(read(save("talo house\nyö night\nkala fish\n"), column="1")) == 3
    assert words_of(read(save("tsh aa\n"), format="segments")) == ["tsh aa"]


def test_unpacked_size_is_limited(save, monkeypatch):
    monkeypatch.setattr("induce.corpus.source.MAX_BYTES", 1000)
    with pytest.raises(InputError, match="larger than the limit"):
        read(save(gzip.compress(b"talo\n" * 1000)))


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ("{w},{g}", "1"), ("{w},{g};x", "1"), ("{w}\t{g}", "1"), ("{w} - {g}", "1"),
        ("{w} = {g}", "1"), ("{w:12}{g}", "1"), ("{g}\t{w}", "2"), ("{r},{g},{w}", "3"),
        ("{w}d\t{w}", "2"),
    ],
)  # fmt: skip
def test_two_columns_of_words_with_no_header_need_a_choice(row, column, save, words_of):
    path = save(rows(row))
    with pytest.raises(InputError, match="choose with --column"):
        read(path)
    assert words_of(read(path, column=column)) == sorted(spelled(FEW).split(","))
