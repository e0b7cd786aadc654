"""Release to gold folder: find files, read, segment, add heads, make rows, write."""
