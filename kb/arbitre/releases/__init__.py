"""What a release means to a judge: its new keywords, its weightiest changes, and comments."""
