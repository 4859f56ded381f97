"""Failures that a user can act on. Each message names the value and the next step."""


class VerbspaceError(Exception):
    pass


class BadInput(VerbspaceError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class UnknownWord(VerbspaceError):
    def __init__(self, word: str, suggestions: list[str], lack: str = "is not in this model"):
        super().__init__(f"'{word}' {lack}.")
        self.word = word
        self.suggestions = suggestions


class MissingFeature(VerbspaceError):
    def __init__(self, kind: str, name: str, why: str = "") -> None:
        super().__init__(f"This model has no {kind} '{name}'. {why}".strip())
        self.kind = kind
        self.name = name


class BadFile(VerbspaceError):
    def __init__(self, path: object, cause: str, line: int | None = None) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


class DamagedRelease(VerbspaceError):
    pass


class OutdatedModel(VerbspaceError):
    """A part of a release that this version would misread. The rest of it still answers."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Build the model again.")
