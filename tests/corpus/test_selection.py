"""Choosing rows with `where` and `by`, and where a language belongs."""

import json

import pytest

from induce import Config, UsageError
from induce.corpus import read, read_all
from induce.errors import InputError

TABLE = (
    "Word,Part of speech,Origin\nlima,Verb,native\nsoma,verb,loan\nmtu,noun,native\n"
    "duka,noun,loan\nna,,native\n"
)
TREEBANK = "".join(
    f"1\t{form}\t_\t{tag}\t_\t{features}\t0\tdep\t_\t_\n"
    for form, tag, features in [
        ("lima", "VERB", "Number=Sing"), ("soma", "VERB", "Mood=Imp|Number=Plur"),
        ("mtu", "NOUN", "Number=Sing"),
    ]
)  # fmt: skip
UNIMORPH = "a\tlima\tV;SG\nb\tsoma\tPL;V;IMP\nc\tmtu\tN;SG\n"
TAGGED = [("lima", "verb"), ("soma", "verb"), ("mtu", "noun")]
TOOLBOX = "".join(f"\\lx {word}\n\\ps {tag}\n\n" for word, tag in TAGGED)
LIFT = "".join(
    f'<entry><lexical-unit><form lang="x"><text>{word}</text></form></lexical-unit>'
    f'<sense><grammatical-info value="{tag}"/></sense></entry>'
    for word, tag in TAGGED
)


@pytest.mark.parametrize(
    ("content", "where", "expected"),
    [
        (TABLE, "POS=verb", "lima soma"),
        (TABLE, ["pos=verb", "Origin=loan"], "soma"),
        (TABLE, {"POS": ["verb", "noun"], "Origin": "native"}, "lima mtu"),
        (TABLE, "POS=", "na"),
        (TREEBANK, "POS=verb", "lima soma"),
        (TREEBANK, "Number=Sing", "lima mtu"),
        (UNIMORPH, "POS=V", "lima soma"),
        (UNIMORPH, "Number=SG", "lima mtu"),
        (UNIMORPH, ["Features=V", "Features=IMP"], "soma"),
        (TOOLBOX, "POS=verb", "lima soma"),
        (TOOLBOX, "ps=noun", "mtu"),
        (f"<lift>{LIFT}</lift>", "POS=verb", "lima soma"),
    ],
)
def test_where(content, where, expected, save):
    assert sorted(read(save(content), where=where).spellings) == expected.split()


def test_by_gives_a_corpus_for_each_value_and_counts_the_other_rows(save):
    noun, verb = read_all(save(TABLE), by="POS")
    assert (noun.name, verb.name, len(noun), len(verb)) == ("words-noun", "words-verb", 2, 2)
    assert verb.audit.set_aside["rows without Part of speech=verb"]["count"] == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"where": "Class=verb"}, "its columns are Word, Part of speech, Origin"),
        ({"by": "Class"}, "its columns are Word, Part of speech, Origin"),
        ({"where": "Origin=old"}, "its values are loan, native"),
        ({"where": ["Origin=loan", "POS="]}, "no row has Origin=loan and Part of speech="),
        ({"by": "Origin"}, r"several corpora \(loan, native\)"),
    ],
)
def test_a_wrong_choice_says_what_there_is(options, cause, save):
    with pytest.raises(InputError, match=cause):
        read(save(TABLE), **options)


def test_conditions_are_checked_and_survive_storing():
    config = Config().updated({"reading": {"where": ["POS=verb", "Note=a=b"]}})
    assert config.reading.where == (("POS", "verb"), ("Note", "a=b"))
    assert Config().updated(json.loads(json.dumps(config.to_dict()))) == config
    with pytest.raises(UsageError, match="such as POS=verb"):
        Config().updated({"reading": {"where": "verb"}})


@pytest.fixture
def dataset(save):
    terms = "http://cldf.clld.org/v1.0/terms.rdf#"
    tables = {
        "Form": "ID,Language_ID,Parameter_ID,Form\n1,1,a,yö\n2,1,b,kala\n3,2,a,öö\n4,3,a,tün\n",
        "Language": "ID,Name,Glottocode,Family,Latitude,Longitude\n"
        "1,Finnish,finn1318,Uralic,64.8,25.6\n2,Estonian,,Uralic,,\n3,Kazakh,,Turkic,,\n",
        "Parameter": "ID,Name,Field\na,night,time\nb,fish,animals\n",
    }
    described = []
    for kind, content in tables.items():
        save(content, f"set/{kind}.csv")
        schema = {"columns": [{"name": name} for name in content.split()[0].split(",")]}
        url = f"{kind}.csv"
        described.append(
            {"url": url, "dc:conformsTo": f"{terms}{kind}Table", "tableSchema": schema}
        )
    return save(json.dumps({"tables": described}), "set/cldf-metadata.json")


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"where": "Family=Uralic"}, "1 2"),
        ({"where": "Parameter_Name=fish"}, "1"),
        ({"by": "Field", "where": "Family=Uralic"}, "1-animals 1-time 2-time"),
        ({"by": "Family"}, "1-Uralic 2-Uralic 3-Turkic"),
        ({"by": "Language_Name"}, "Finnish Estonian Kazakh"),
        ({"language": "estonian"}, "2"),
        ({"language": "finn1318"}, "1"),
    ],
)
def test_joined_columns_choose_rows_and_never_pool_languages(options, names, dataset):
    found = [corpus.name for corpus in read_all(dataset, **options)]
    assert found == [f"set-{name}" for name in names.split()]


def test_a_place(dataset, save):
    place = {"glottocode": "finn1318", "family": "Uralic", "latitude": 64.8, "longitude": 25.6}
    assert read(dataset, language="1").audit.to_dict()["place"] == place
    assert read(dataset, language="2").audit.place == dict.fromkeys(place) | {"family": "Uralic"}
    table = "Word;Glottocode;Family;Latitude;Longitude\nyö;finn1318;Uralic;64,8;25,6\n"
    assert read(save(table)).audit.place == place
