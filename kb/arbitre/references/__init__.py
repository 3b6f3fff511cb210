"""References from one rule to another: found in the text, then resolved within their edition."""
