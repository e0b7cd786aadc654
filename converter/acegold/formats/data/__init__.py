"""Write the data files that other tools read."""
