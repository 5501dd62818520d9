"""Turns Korean and English chat messages into typed, validated commands."""

from . import _native
from ._errors import Error, RequestError, SpecError, SpecFault
from ._llm import Llm, Model, Provider
from ._parser import Parser, extract, normalize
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
from ._request import Request
from ._results import Explanation, Extracted, Normalized, Parsed
from ._values import Interval, Moment, Money, Months, Quantity, Range

__version__: str = _native.VERSION

__all__ = [
    "Call",
    "Error",
    "Evidence",
    "Explanation",
    "Extracted",
    "ExtractedValue",
    "Fragment",
    "Interval",
    "Llm",
    "LlmFailure",
    "LlmUsage",
    "Model",
    "Moment",
    "Money",
    "Months",
    "Normalized",
    "Parsed",
    "Parser",
    "Problem",
    "Provider",
    "Quantity",
    "Question",
    "Range",
    "Reason",
    "Replaced",
    "Request",
    "RequestError",
    "SpecError",
    "SpecFault",
    "Status",
    "Word",
    "extract",
    "normalize",
]
