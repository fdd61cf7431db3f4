"""The extractor that needs no model: spell names, and the words around them."""
