"""One module for each family of pages. Each has `parts(site)`, which `building` gathers."""
