"""The paths that tests share."""

from pathlib import Path

PROJECT_ROOT = Path(__file__).parents[2]
