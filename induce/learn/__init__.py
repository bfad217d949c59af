"""What is learned from the words: vowels, affixes, compounds, patterns and restrictions."""
