"""The failure that a user can mend."""


class ArbitreError(Exception):
    """A failure told in one plain sentence that names its cause."""
