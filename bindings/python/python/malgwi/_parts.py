"""The parts of results, under the names that the JSON has. Offsets index the message's `str`."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

Status = Literal["ok", "confirm", "missing", "ambiguous", "unresolved", "invalid", "denied", "ignored"]
Reason = Literal[
    "chatter",
    "forbidden",
    "retracted",
    "reported",
    "past",
    "conditional",
    "about",
    "out_of_scope",
    "unsure",
    "unread",
]


@dataclass(slots=True)
class Evidence:
    """The words that a value came from, and what else they could mean."""

    text: str
    start: int
    end: int
    by: Literal["grammar", "lexicon", "typo", "text", "llm"]
    alternatives: list[Any]


@dataclass(slots=True)
class Problem:
    """One reason why a call cannot run. `value` and `options` are as JSON has them: they may be of any type."""

    param: str | None
    code: str
    value: Any
    options: list[Any]
    message: str


@dataclass(slots=True)
class Replaced:
    """An earlier call that the user has corrected."""

    command: str
    params: dict[str, Any]
    at: datetime | None = None


@dataclass(slots=True)
class Call:
    """A command with the values that passed validation. With `at`, it is to run then and not now."""

    command: str
    params: dict[str, Any]
    status: Status
    confidence: float
    by: Literal["pattern", "examples", "channel", "context", "llm"]
    evidence: dict[str, Evidence]
    problems: list[Problem]
    id: str | None = None
    at: datetime | None = None
    replaces: Replaced | None = None


@dataclass(slots=True)
class Fragment:
    """Some words of the message."""

    text: str
    start: int
    end: int


@dataclass(slots=True)
class Question:
    """Something that any LLM may answer: send `prompt` as one user message, and hold the reply to `schema`."""

    id: str
    kind: Literal["route", "value", "call"]
    prompt: str
    schema: dict[str, Any]


@dataclass(slots=True)
class LlmFailure:
    """One model's failure to answer one question."""

    model: str
    code: str
    message: str


@dataclass(slots=True)
class LlmUsage:
    """What the LLM cost for one message."""

    calls: int
    cached: int
    prompt_tokens: int
    completion_tokens: int
    errors: list[LlmFailure]


@dataclass(slots=True)
class Word:
    """One word, and what it was taken for."""

    text: str
    start: int
    end: int
    role: Literal["command", "value", "grammar", "aside", "withdrawn", "unread"]
    label: str | None = None
    mended: str | None = None


@dataclass(slots=True)
class ExtractedValue:
    """One value, and the words that it was read from."""

    kind: str
    text: str
    start: int
    end: int
    value: Any
    alternatives: list[Any]
