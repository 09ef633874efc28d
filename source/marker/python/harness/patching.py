"""Puts stand-ins in place of Python's own functions."""

import types


def patch(owner: object, **replacements: object) -> None:
    """Sets attributes of a module or class, which may be private or missing from this version of Python."""
    for name, replacement in replacements.items():
        # Python names a function in its errors, and the pupil should see the name that they called.
        if isinstance(replacement, types.FunctionType):
            replacement.__qualname__ = getattr(getattr(owner, name, None), "__qualname__", name)
        setattr(owner, name, replacement)
