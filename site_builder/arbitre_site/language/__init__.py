"""What is said to a person, in English or in French."""
