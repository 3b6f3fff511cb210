"""Reading a scenario and playing it through."""
