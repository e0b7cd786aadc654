"""`python -m acegold`."""

from acegold.cli import main

main(prog_name="acegold")
