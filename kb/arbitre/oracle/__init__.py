"""Reading card text into the engine's card data. See `docs/oracle.md`."""
