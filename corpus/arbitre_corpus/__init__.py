"""Texts in: the catalogue, the library on disk, the readers and the primer."""
