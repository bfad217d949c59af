"""Every number that a verdict or a role is compared with. docs/method.md explains each."""

# The list as a whole.
ALTERNATION = 0.72  # real lists reach 0.75; jumbled letters and unwritten vowels seldom do
VOWEL_CERTAINTY = 0.8
# Finding nothing means `none` only with this much, and this varied, a list.
ENOUGH_WORDS = 500
ENOUGH_FOR_KIND = 2000  # words, to reject an agreement for its kind and not for its size
ENOUGH_STEMS = 100
ENOUGH_PAIRS = 100
FAIR_BEGINNINGS = 0.3  # the variety of the words' first segments, over that of the consonants

# A system.
MOST_SYSTEMS = 2  # on the labelled lists, a third was always the remainder of the other two
ALPHA = 0.01
KAPPA = 0.35
FURTHER_KAPPA = 0.55  # a further system has fewer choices to explain, and must be the clearer
REPEATS_KAPPA = 0.8  # where only identical pairs can show the agreement
BITS_A_PAIR = 0.03
REPEATS_BITS_A_PAIR = 0.08
TENDENCY = 0.55  # a system that reaches this share of κ and of the bits is `weak`, and not `none`
REACH = 0.125  # the share of the agreement that must be left at the vowel after next
OWN_LETTERS = 0.5  # the share of the members whose letter is not in the other class too
CORE = 0.3  # the share of the agreement that must lie among vowels which both demand and obey
# Three signs, each of which runs from 0 for two lexicons to 1 for one.
NEAREST_DECIDES = 0.3
STEMS_KEEP_CLASS = 0.7
WORDS_ALIKE = 0.5
ALIKE = 0.7  # from this likeness, two splits of the vowels are the same system

# A vowel.
FEW = 12  # pairs or spans; fewer say nothing
FOLLOWS = 0.5  # a skipped vowel follows another this often, for each time that it precedes one
LEAN_BITS = 1.0  # a target is this much likelier after its own class, and so for a trigger
CHANCE_LEAN = 2.0  # bits; a vowel without a lean saves more by chance about one time in ten
OVERLOOKED_PRICE = 4.0  # for each further bit, where a pattern gives that vowel no say
OBEYING_BITS = 2.0  # a vowel this much likelier after one class cannot be skipped
STABLE = 0.75  # a class less sure than this leaves the role undetermined
TRANSPARENT, OPAQUE = 0.72, 0.25  # shares of what passes through a class member
LEAKY = 0.4  # a member that passes on this much makes no offence of either class after it
