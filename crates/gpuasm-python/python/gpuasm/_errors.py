"""The exceptions. A syntax error is none of them: a module lists it among its diagnostics."""


class Error(ValueError):
    """The input does not allow what was asked for."""


class ReadError(Error):
    """The input gives no module: it is empty, too large, damaged or not GPU assembly."""


class RewriteError(Error):
    """A module cannot be edited, formatted or cut down as asked."""
