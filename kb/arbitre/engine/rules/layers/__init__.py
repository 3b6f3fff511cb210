"""What continuous effects make of an object."""
