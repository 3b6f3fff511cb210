"""The board's side of the engine. It runs in the browser, and in the build for the examples."""
