"""How the engine names the rules that it runs."""
