"""What the list and comparison macros need worked out."""

from collections.abc import Callable
from typing import Any

FUNCTIONS: dict[str, Callable[..., Any]] = {}
"""Each takes the `Library` first, and is a function of that name in macros and pages."""
