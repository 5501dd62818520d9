"""The exceptions. Each keeps all that it knows in `args`, so that it survives a pickle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any


class Error(ValueError):
    """The base of malgwi's exceptions."""

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True, slots=True)
class SpecFault:
    """One mistake in a spec or in one of its lexicon files. Lines and columns count from 1."""

    file: str
    line: int | None
    column: int | None
    message: str
    hint: str | None


class SpecError(Error):
    """A spec does not load. It prints as a compiler's errors do, and `faults` lists them all."""

    def __init__(self, message: str, faults: Iterable[Mapping[str, Any]]) -> None:
        super().__init__(message, faults)
        self.faults = [SpecFault(**fault) for fault in faults]


class RequestError(Error):
    """A request is malformed. A message that is not understood is a result, and no error.

    `code` is `bad_request`, `too_long` or `unknown_command`.
    """

    def __init__(self, message: str, code: str = "bad_request") -> None:
        super().__init__(message, code)
        self.code = code
