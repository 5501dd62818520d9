"""What a host knows about a message."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict
from zoneinfo import ZoneInfo

# What the core takes: the text, and the other keys.
Given = tuple[object, Mapping[str, Any]]


class Request(TypedDict, total=False):
    """The keyword arguments that go with a message. `None` is the same as leaving one out."""

    id: Any
    now: datetime | str | None
    tz: ZoneInfo | str | None
    locale: str | None
    user: str | int | None
    channel: str | int | None
    mentioned: bool | None
    roles: Sequence[str] | set[str] | frozenset[str] | None
    state: Mapping[str, Any] | None
    pending: Any
    context: Any
    answers: Mapping[str, Any] | None
    kinds: Sequence[str] | set[str] | frozenset[str] | None
    prefer: Literal["future", "past"] | None
