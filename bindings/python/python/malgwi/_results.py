"""The results. Each stays in Rust, and becomes Python's objects only as far as it is read."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, ClassVar

from . import _native
from ._parts import (
    Call,
    Evidence,
    ExtractedValue,
    Fragment,
    LlmFailure,
    LlmUsage,
    Problem,
    Question,
    Reason,
    Replaced,
    Status,
    Word,
)
from ._values import KIND_READERS, read, read_param

# The type of each parameter, by its command and its name.
ParamTypes = Mapping[str, Mapping[str, str]]


class Result:
    __slots__ = ("_answer", "_cached")
    _shown: ClassVar[tuple[str, ...]]

    def __init__(self, answer: _native.Answer) -> None:
        self._answer = answer
        self._cached: dict[str, Any] | None = None

    @property
    def _data(self) -> dict[str, Any]:
        if self._cached is None:
            self._cached = self._answer.to_dict()
        return self._cached

    @property
    def id(self) -> Any:
        """The request's `id`."""
        return self._data.get("id")

    @property
    def text(self) -> str:
        """The message."""
        return str(self._data["text"])

    def to_dict(self) -> dict[str, Any]:
        """The result as `json.loads` would give it."""
        return self._answer.to_dict()

    def to_json(self) -> str:
        """The result as the command line prints it."""
        return self._answer.to_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._shown)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (type(self), self.to_dict())


def restore(kind: type[Result], data: dict[str, Any], *rest: Any) -> Result:
    """Pickles name this function, so it keeps its place and its arguments."""
    return kind(_native.Answer(data), *rest)


class Parsed(Result):
    """What a message asks for, and what to answer."""

    __slots__ = ("_calls", "_types")
    __match_args__ = ("status", "calls")
    _shown: ClassVar[tuple[str, ...]] = ("text", "status", "calls", "fragments", "reply")

    def __init__(self, answer: _native.Answer, types: ParamTypes) -> None:
        self._answer = answer
        self._cached = None
        self._types = types
        self._calls: list[Call] | None = None

    @property
    def status(self) -> Status:
        """Run the calls when this is `ok`, and only then."""
        status: Status = self._answer.status() or self._data["status"]
        return status

    @property
    def calls(self) -> list[Call]:
        """The calls in the order of the message, whatever their status."""
        if self._calls is None:
            self._calls = [_call(call, self._types.get(call["command"], {})) for call in self._data["calls"]]
        return self._calls

    @property
    def fragments(self) -> list[Fragment]:
        """What the rules could not read."""
        return [Fragment(**fragment) for fragment in self._data["fragments"]]

    @property
    def asides(self) -> list[Fragment]:
        """The clauses that were passed over."""
        return [Fragment(**aside) for aside in self._data.get("asides", ())]

    @property
    def reason(self) -> Reason | None:
        """Why nothing is ready, when the status is `ignored` or `unresolved`."""
        reason: Reason | None = self._data.get("reason")
        return reason

    @property
    def reply(self) -> str:
        """What to tell the user. It is empty when there is nothing to say."""
        return str(self._data["reply"])

    @property
    def pending(self) -> Any:
        """Plain JSON to send back with the user's next message, or `None` when no answer is awaited."""
        return self._data.get("pending")

    @property
    def context(self) -> Any:
        """Plain JSON to send back with the user's next message, so that it can refer to these calls, or `None`."""
        return self._data.get("context")

    @property
    def questions(self) -> list[Question]:
        """What an LLM could be asked about the fragments."""
        return [Question(**question) for question in self._data.get("questions", ())]

    @property
    def llm(self) -> LlmUsage | None:
        """What the LLM cost, if the parser has one."""
        usage = self._data.get("llm")
        return LlmUsage(**{**usage, "errors": [LlmFailure(**error) for error in usage["errors"]]}) if usage else None

    def __reduce__(self) -> tuple[Any, ...]:
        data = self.to_dict()
        types = {call["command"]: self._types.get(call["command"], {}) for call in data["calls"]}
        return restore, (type(self), data, types)


class Explanation(Parsed):
    """A result together with the reasons for it."""

    __slots__ = ()
    _shown = (*Parsed._shown, "words", "notes")

    @property
    def words(self) -> list[Word]:
        """The words of the message, in order."""
        return [Word(**word) for word in self._data["words"]]

    @property
    def notes(self) -> list[str]:
        """What decided each call. They are for people, and their wording may change."""
        return list(self._data["notes"])


class Extracted(Result):
    """The values of one message."""

    __slots__ = ()
    _shown = ("text", "values")

    @property
    def values(self) -> list[ExtractedValue]:
        """In the order of the message. They do not overlap."""
        return [_extracted(found) for found in self._data["values"]]


class Normalized(Result):
    """A message, and the same message in plainer spelling."""

    __slots__ = ()
    _shown = ("text", "normalized")

    @property
    def normalized(self) -> str:
        """The message with its values in digits and its typos mended."""
        return str(self._data["normalized"])


def _params(call: dict[str, Any], types: Mapping[str, str]) -> dict[str, Any]:
    return {name: read_param(types, name, value) for name, value in call["params"].items()}


def _at(call: dict[str, Any]) -> datetime | None:
    return datetime.fromisoformat(call["at"]) if "at" in call else None


def _call(call: dict[str, Any], types: Mapping[str, str]) -> Call:
    params, evidence = _params(call, types), {}
    for name, words in call["evidence"].items():
        path = name if name in types else re.sub(r"\[\d+\]", "", name)
        others = read_param(types, path, words["alternatives"]) if "alternatives" in words else []
        evidence[name] = Evidence(words["text"], words["start"], words["end"], words["by"], others)
    problems = [
        Problem(own.get("param"), own["code"], own.get("value"), own.get("options", []), own["message"])
        for own in call["problems"]
    ]
    old = call.get("replaces")
    replaces = Replaced(old["command"], _params(old, types), _at(old)) if old else None
    command, status, confidence, by = call["command"], call["status"], call["confidence"], call["by"]
    return Call(command, params, status, confidence, by, evidence, problems, call.get("id"), _at(call), replaces)


def _extracted(found: dict[str, Any]) -> ExtractedValue:
    reader = KIND_READERS.get(found["kind"])
    value, others = read(reader, found["value"]), read(reader, found.get("alternatives", []))
    return ExtractedValue(found["kind"], found["text"], found["start"], found["end"], value, others)
