"""How well compound joints are found, against the lemmas of a treebank that marks them with #.

usage: python benchmarks/compounds.py WORD_LIST TREEBANK.conllu [--classes "a o u / ä ö y"]

The joints are learned from the word list, stored as a result stores them, and looked for in the
treebank's words. The classes only choose which words count as disharmonic.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np

import induce
from induce.corpus import Corpus
from induce.corpus.structure import COMPOUND, MORPHEME, NONE
from induce.learn.compounds import Joiner
from induce.models.text import Text


def text_of(corpus: Corpus) -> Text:
    return Text.of(corpus.codes, corpus.offsets, np.ones(len(corpus)), len(corpus.symbols))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", type=Path)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--classes", default="a o u / ä ö y")
    args = parser.parse_args()
    source, treebank = induce.read(args.words), induce.read(args.treebank)
    if treebank.boundaries is None:
        parser.error(f"the lemmas of {args.treebank} mark no joints")

    stored = Joiner.learn(text_of(source)).store(source.symbols)
    joiner, text = Joiner.stored(stored, treebank.symbols), text_of(treebank)
    marks = np.insert(treebank.boundaries, treebank.offsets[1:], NONE)
    # A hyphen in the word is neither a hit nor a miss.
    true, found = marks == COMPOUND, joiner.joints(text) & (marks != MORPHEME)
    sides = (np.isin([*treebank.symbols, ""], side.split()) for side in args.classes.split("/"))
    disharmonic = np.all([np.bincount(text.word, side[text.stream]) > 0 for side in sides], axis=0)

    print("| Words | Count | Joints | Precision | Recall |\n|---|---|---|---|---|")
    for name, words in (("Disharmonic", disharmonic), ("All", np.ones_like(disharmonic))):
        hits, joints, guesses = (
            each[words[text.word]].sum() for each in (true & found, true, found)
        )
        shares = f"{hits / guesses:.2f} | {hits / joints:.2f}"
        print(f"| {name} | {words.sum():,} | {joints:,} | {shares} |")

    own, text = Joiner.stored(stored, source.symbols), text_of(source)
    start = time.process_time()
    own.joints(text)
    rate = len(source) / (time.process_time() - start)
    print(f"\nStored in {len(json.dumps(stored)) / 1000:.0f} kB; cuts {rate:,.0f} words a second.")


if __name__ == "__main__":
    main()
