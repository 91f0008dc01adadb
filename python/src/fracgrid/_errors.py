"""What can go wrong."""


class FracgridError(Exception):
    """The base of this package's errors."""

    __module__ = "fracgrid"


class InputError(FracgridError, ValueError):
    """The input is malformed or ambiguous, or the question makes no sense for this grid."""

    __module__ = "fracgrid"


class NoRuleError(InputError):
    """`infer` found no rule that is much smaller than the data."""

    __module__ = "fracgrid"


class LimitError(FracgridError):
    """The question is sound but out of reach: past a limit, a budget or the memory."""

    __module__ = "fracgrid"


class EngineError(FracgridError, RuntimeError):
    """Java is missing, or the engine failed or was killed. The next question starts a new one."""

    __module__ = "fracgrid"


class FracgridWarning(UserWarning):
    """The result is right, but another program may mishandle it."""

    __module__ = "fracgrid"
