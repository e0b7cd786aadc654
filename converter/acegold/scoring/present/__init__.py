"""The present stage: results as text, JSON, details, notes and tables. It computes no score."""
