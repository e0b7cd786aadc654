"""Infrastructure that knows nothing of ACE: output, workers, progress and text tables."""
