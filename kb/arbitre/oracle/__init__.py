"""Reading card text into the engine's card data. See `docs/card-text.md`."""
