"""The parse stage: a module for each prediction format, and the reader of their files."""
