"""The match stage: pair a document's predicted items with its gold items, for each metric."""
