"""Download, cache and run the pinned models and tokenizers."""
