"""What can happen to a player or an object."""
