"""Making the folder of a site, and serving it."""
