import io
import sys

from induce.cli import main


def test_the_audit_is_shown(save, capsys):
    assert main(["inspect", str(save("gala 3\nɡala 2\n1984 1\n"))]) == 0
    shown = capsys.readouterr().out
    for part in ("counts in utf-8", "2 types, 5 tokens", "numbers: 1984", "ɡ U+0261 (1)"):
        assert part in shown


def test_words_from_standard_input_with_options(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("ngá 5\nta 2\n".encode())))
    options = ["--words", "--multigraphs", "ng", "--fold-tone", "--top", "1"]
    assert main(["inspect", "-", *options]) == 0
    assert capsys.readouterr().out == "ng a\n"


def test_many_languages_are_listed(save, capsys):
    assert main(["inspect", str(save("Language,Word\nfi,yö\net,öö\n"))]) == 0
    assert "2 corpora" in capsys.readouterr().out


def test_faults_give_one_line_and_a_status(save, capsys):
    path = str(save(""))
    assert main(["inspect", path]) == 1
    assert capsys.readouterr().err == f"induce: {path}: it holds no words\n"
    assert main(["inspect", path, "--format", "pdf"]) == 2
