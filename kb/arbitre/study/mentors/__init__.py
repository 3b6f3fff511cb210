"""The questions that mentors add to a library. `docs/mentors.md` describes their file."""
