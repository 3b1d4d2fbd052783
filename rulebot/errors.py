"""The errors that rulebot raises on purpose. Each message names the cause and the way out."""


class RulebotError(Exception):
    """Something failed through no fault of the caller's. The command line exits with 1."""


class InputError(RulebotError):
    """A wrong call or bad input. The command line exits with 2."""


class PackError(InputError):
    """A mistake in a game's YAML. The message starts with the file and the line."""
