"""The engine's one error."""


class RollError(ValueError):
    """A request or a piece of data that the engine cannot use. Its message is fit to show to a player."""
