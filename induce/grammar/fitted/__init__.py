"""The default grammar: a bigram, a vowel tier, restrictions at a distance and suffixes."""
