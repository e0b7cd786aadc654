"""The records, the document catalog, the splits and the selection rules that all stages share."""
