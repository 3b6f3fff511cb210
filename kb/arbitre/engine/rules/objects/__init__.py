"""Players and objects, as every other rule looks them up."""
