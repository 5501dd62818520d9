"""What a host knows about a message, and how it goes to the core."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict
from zoneinfo import ZoneInfo

from . import _values
from ._errors import RequestError

# The text, and the JSON of the other keys.
Packed = tuple[str | None, str | None]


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
    answers: Mapping[str, Any] | None
    kinds: Sequence[str] | set[str] | frozenset[str] | None
    prefer: Literal["future", "past"] | None


_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=_values.write).encode


def pack(text: object, keys: Mapping[str, Any]) -> Packed:
    if not (text is None or isinstance(text, str)):
        raise RequestError(f"the request cannot be read: `text` must be a string, not {type(text).__name__}")
    try:
        return text, _encode(keys) if keys else None
    except (TypeError, ValueError, RecursionError) as error:
        raise RequestError(f"the request cannot be read: {error}") from None
