"""What a person sees: the pages, the reports and the command line."""
