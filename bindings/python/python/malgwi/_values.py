"""The JSON forms of values as Python's types, and back."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class Money:
    """A sum in an ISO 4217 currency."""

    amount: Decimal
    currency: str


@dataclass(frozen=True, slots=True)
class Quantity:
    """An amount in the unit that was said."""

    amount: Decimal
    unit: str


@dataclass(frozen=True, slots=True)
class Interval:
    """A stretch of time. An open end is `None`."""

    start: datetime | None
    end: datetime | None


@dataclass(frozen=True, slots=True)
class Moment:
    """A point in time, and how exactly it was said: from `second` to `year`."""

    at: datetime
    grain: str


@dataclass(frozen=True, slots=True)
class Range:
    """A range of numbers, sums or quantities. An open end is `None`."""

    min: int | Decimal | Money | Quantity | None
    max: int | Decimal | Money | Quantity | None
    min_exclusive: bool = False
    max_exclusive: bool = False


@dataclass(frozen=True, slots=True)
class Months:
    """A duration that no `timedelta` can hold, since months differ in length."""

    months: int
    rest: timedelta = timedelta()


Reader = Callable[[Any], Any]

_ISO_DURATION = re.compile(r"P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")


def _decimal(number: float) -> Decimal:
    # The shortest digits of the float are those that the core wrote.
    return Decimal(repr(number))


def _duration(iso: str) -> timedelta | Months | str:
    match = _ISO_DURATION.fullmatch(iso)
    assert match, iso
    years, months, weeks, days, hours, minutes, seconds = map(float, match.groups("0"))
    try:
        rest = timedelta(days, seconds, 0, 0, minutes, hours, weeks)
    except OverflowError:  # past 2.7 million years
        return iso
    return Months(int(12 * years + months), rest) if years or months else rest


def _interval(ends: dict[str, Any]) -> Interval:
    start, end = ends["start"], ends["end"]
    return Interval(start and datetime.fromisoformat(start), end and datetime.fromisoformat(end))


def _amount(value: Any) -> Decimal | Money | Quantity | None:
    if not isinstance(value, dict):
        return None if value is None else _decimal(value)
    amount = _decimal(value["amount"])
    return Money(amount, value["currency"]) if "currency" in value else Quantity(amount, value["unit"])


def _range(ends: dict[str, Any]) -> Range:
    return Range(**{**ends, "min": _amount(ends["min"]), "max": _amount(ends["max"])})


# By a parameter's type. The types that are absent are as JSON has them.
PARAM_READERS: dict[str, Reader] = {
    "number": _decimal,
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "datetime": datetime.fromisoformat,
    "interval": _interval,
    "duration": _duration,
    "money": _amount,
}

# By the kind of an extracted value.
KIND_READERS: dict[str, Reader] = {
    **PARAM_READERS,
    "datetime": lambda moment: Moment(datetime.fromisoformat(moment["at"]), moment["grain"]),
    "percent": _decimal,
    "quantity": _amount,
    "range": _range,
}


def read(reader: Reader | None, value: Any) -> Any:
    """A value, or each of a list, in its Python type."""
    if reader is None:
        return value
    return [reader(item) for item in value] if isinstance(value, list) else reader(value)


def read_param(types: Mapping[str, str], path: str, value: Any) -> Any:
    """The value of a parameter, or of a field such as `items.size`, in its Python type."""

    def parts(whole: dict[str, Any]) -> dict[str, Any]:
        return {name: None if own is None else read_param(types, f"{path}.{name}", own) for name, own in whole.items()}

    readers: dict[str, Reader] = {"object": parts, "range": lambda ends: Range(**parts(ends))}
    return read(readers.get(types[path]) or PARAM_READERS.get(types[path]), value)


def _iso_duration(months: int, rest: timedelta) -> str:
    if months < 0 or rest < timedelta():
        raise ValueError("a duration cannot be negative")
    # A timedelta cannot tell days from hours, so only a whole number of days counts as days.
    if rest % timedelta(days=1):
        return f"P{months}MT{rest.total_seconds():.3f}S"
    return f"P{months}M{rest.days}D"


def write(value: object) -> object:
    """The JSON form of a value that is none of JSON's own types."""
    match value:
        case datetime() if value.utcoffset() is None:
            raise ValueError("a datetime needs a time zone")
        case date() | time():
            return value.isoformat()
        case Decimal() if value.is_finite() and abs(value) < 2**63 and value == int(value):
            return int(value)
        case Decimal():
            if value.is_finite() and _decimal(float(value)) != value:
                raise ValueError(f"{value} has more digits than a number may have")
            return float(value)
        case timedelta():
            return _iso_duration(0, value)
        case Months(months, rest):
            return _iso_duration(months, rest)
        case Money() | Interval():
            return {field.name: getattr(value, field.name) for field in fields(value)}
        case Range(low, high, False, False):
            return {"min": low, "max": high}
        case ZoneInfo():
            return value.key
        case Mapping():
            return dict(value)
        case set() | frozenset():
            return sorted(value)
    raise TypeError(f"{type(value).__name__} has no form in JSON")
