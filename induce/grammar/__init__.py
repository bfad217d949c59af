"""What a hypothesis about harmony is, and its length in bits."""
