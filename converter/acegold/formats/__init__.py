"""Other tools' files. Each module writes one tool's data, and reads its predictions."""
