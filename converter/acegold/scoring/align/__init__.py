"""The align stage: from records to items with character spans. It never sees the annotations."""
