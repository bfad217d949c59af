"""What the words say of a hypothesis, measured and put into the form that a result stores."""
