"""The gold folder: its manifest, writing it and opening it."""
