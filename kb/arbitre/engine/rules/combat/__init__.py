"""The steps of combat."""
