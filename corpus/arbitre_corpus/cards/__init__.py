"""Magic cards that a user has added: their files, and the database that the library keeps."""
