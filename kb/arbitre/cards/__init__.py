"""What is known of a Magic card: which one a name means, and which rules govern it."""
