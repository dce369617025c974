"""`python -m meisterbauer`, for a computer whose PATH lacks the command."""

from meisterbauer.cli import main

main()
