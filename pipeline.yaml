# The settings of `induce run`. Every value here is the default, so any key can be left out.
# Write a list of segments as one spaced string: "a e aː".

# What `induce run` analyses when it is given no path. Paths are relative to this file.
# An entry is a file or a folder; or a `path`, with a `name` for its result and settings of its own:
#   - path: field-notes/akan.csv
#     name: akan-asante
#     reading: {column: IPA, fold_tone: true}
corpora:
  - data/finnish.txt.gz
  - data/turkish.txt.gz
  - data/hungarian.txt.gz
  - data/italian.txt.gz
  - data/english.txt.gz
  - data/estonian.txt.gz

# Seeds the HMM restarts, the held-out split and any sample.
seed: 0

# How a file becomes words of segments. Blank values are worked out from the file.
reading:
  format: auto        # or list, counts, segments, text, table, excel, wikipron, cldf, lingpy,
                      # unimorph, conllu, lift, toolbox, lexicon, hunspell
  column:             # header or number of the column that holds the words
  language:           # one language of a file that holds several
  where:              # only the rows that have these values: {POS: verb}
  by:                 # a corpus for each value of this column
  encoding:           # such as utf-8 or cp1254
  multigraphs:        # letters that are one segment: "ng kw"
  profile:            # an orthography profile's path
  map:                # symbols to replace: "ɡ=g ѳ=ө"
  hyphens: auto       # split words at hyphens, join their parts, or auto
  fold_tone: false    # remove tone accents
  fold_length: false  # make long segments short

# Which words are analysed.
words:
  weights: types      # or tokens: the models and tables weight each word by its count
  top:                # only this many of the most frequent words
  sample:             # a seeded sample of this size, so that languages can be compared

# Baum–Welch, for the consonant/vowel HMM and for the vowel tier's.
hmm:
  restarts: 4         # one from a spectral cut, the rest random
  max_iterations: 300
  tolerance: 1e-6     # converged when an iteration saves fewer bits a symbol than this

# Your own analysis, costed and ranked beside the induced one.
given:
  vowels:             # "a e i o u"
  classes:            # "a o u / ä ö y", or a list of such splits, one for each system
  adopt_vowels: false # true: search for harmony among your vowels, not the induced ones
  adopt_classes: false # true: score, explain and the tables use your classes

# What it costs to write a model down.
mdl:
  code: fixed         # or transducer, Baker's code
  parameter_bits: 16  # for the fixed code

# The comparison of models on words that they were not trained on.
held_out:
  train_share: 0.5
  batches: 12
  smoothing: 0.5      # Lidstone's λ
