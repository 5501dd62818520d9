"""The jobs: parse, validate, extract and normalize."""

import json
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, Literal, Self, Unpack, overload

from . import _native
from ._errors import RequestError
from ._llm import Llm, Model
from ._request import Given, Request
from ._results import Explanation, Extracted, Normalized, Parsed
from ._spec import Spec

# A text, or a request with its `text`.
_Message = str | Mapping[str, Any]

# Between batches Python hears Ctrl-C.
_BATCH = 8192


class Parser:
    """Turns messages into the commands of one spec. It can be shared between threads, and pickled."""

    def __init__(
        self,
        spec: str | bytes,
        *,
        lexicon_files: Mapping[str, str | bytes] | None = None,
        llm: Llm | Model | None = None,
    ) -> None:
        """From the YAML or JSON of a spec, and the contents of the lexicon files that it names."""
        self._spec = Spec.from_text(spec, lexicon_files or {})
        self._llm = _as_llm(llm)

    @classmethod
    def from_path(
        cls, path: str | os.PathLike[str], *, encoding: str | None = None, llm: Llm | Model | None = None
    ) -> Self:
        """Reads a spec and the lexicon files beside it. `encoding` is for those that are not UTF-8."""
        parser = cls.__new__(cls)
        parser._spec = Spec.from_path(path, encoding)
        parser._llm = _as_llm(llm)
        return parser

    def __repr__(self) -> str:
        return f"<malgwi.Parser of {self._spec.name}>"

    def parse(self, text: str, **request: Unpack[Request]) -> Parsed:
        """Reads one message, and waits for the LLM if there is one and the rules leave a question."""
        spec, given = self._spec, (text, request)
        return Parsed(self._llm._parse(spec.core, given) if self._llm else spec.core.parse(given), spec.types)

    async def aparse(self, text: str, **request: Unpack[Request]) -> Parsed:
        """As `parse`, and awaits the LLM."""
        spec, given = self._spec, (text, request)
        return Parsed(await self._llm._aparse(spec.core, given) if self._llm else spec.core.parse(given), spec.types)

    @overload
    def parse_many(
        self,
        messages: Iterable[_Message],
        *,
        threads: int | None = None,
        return_errors: Literal[False] = False,
        **request: Unpack[Request],
    ) -> list[Parsed]: ...

    @overload
    def parse_many(
        self,
        messages: Iterable[_Message],
        *,
        threads: int | None = None,
        return_errors: Literal[True],
        **request: Unpack[Request],
    ) -> list[Parsed | RequestError]: ...

    def parse_many(
        self,
        messages: Iterable[_Message],
        *,
        threads: int | None = None,
        return_errors: bool = False,
        **request: Unpack[Request],
    ) -> list[Any]:
        """Reads messages on all cores, without the GIL, and gives their results in order.

        Each is a text, or a request whose keys replace those of `request`. With `return_errors`, a bad
        one has its `RequestError` in its place; without, that is raised.
        """
        if isinstance(messages, str | Mapping):
            raise TypeError("expected many messages; `parse` takes one")
        if threads is not None and threads < 1:
            raise ValueError("`threads` must be at least 1")
        results: list[Parsed | RequestError] = []
        given = (_given(message, request) for message in messages)
        while batch := list(islice(given, _BATCH)):
            for outcome in self._parse_batch(batch, threads):
                if isinstance(outcome, RequestError) and not return_errors:
                    outcome.add_note(f"in the message at index {len(results)}")
                    raise outcome
                results.append(outcome if isinstance(outcome, RequestError) else Parsed(outcome, self._spec.types))
        return results

    def _parse_batch(self, requests: list[Given], threads: int | None) -> list[_native.Answer | RequestError]:
        core, llm = self._spec.core, self._llm
        if llm is None:
            return core.parse_many(requests, threads)

        def parse(request: Given) -> _native.Answer | RequestError:
            try:
                return llm._parse(core, request)
            except RequestError as error:
                return error

        # A message's deadline starts when it does, so no more start than the models take at once.
        with ThreadPoolExecutor(threads or llm._concurrency) as pool:
            return list(pool.map(parse, requests))

    def explain(self, text: str, **request: Unpack[Request]) -> Explanation:
        """What the rules make of a message, with what each word was taken for. It asks no LLM."""
        return Explanation(self._spec.core.explain((text, request)), self._spec.types)

    def validate(
        self,
        command: str,
        params: Mapping[str, Any] | str | None = None,
        *,
        text: str | None = None,
        **request: Unpack[Request],
    ) -> Parsed:
        """Checks a tool call as `parse` checks a message. `text` only sets the language of the reply."""
        given = (text, {**request, "command": command, "params": params})
        return Parsed(self._spec.core.validate(given), self._spec.types)

    def tool_calls(self, chat: Mapping[str, Any], **request: Unpack[Request]) -> list[dict[str, Any]] | None:
        """The `name` and `arguments` of each call for a chat request, or `None` if the model has to answer it."""
        calls = self._spec.core.tool_calls(json.dumps(chat), (None, request))
        return None if calls is None else list(json.loads(calls))

    def normalize(self, text: str, **request: Unpack[Request]) -> Normalized:
        """As `malgwi.normalize`, and mends typos in the spec's words too."""
        return Normalized(self._spec.core.normalize((text, request)))


def extract(text: str, **request: Unpack[Request]) -> Extracted:
    """Finds the values in a message, with no spec."""
    return Extracted(_native.extract((text, request)))


def normalize(text: str, **request: Unpack[Request]) -> Normalized:
    """Writes the numbers of a message in digits, and mends typos in the words of its values."""
    return Normalized(_native.normalize((text, request)))


def _as_llm(llm: Llm | Model | None) -> Llm | None:
    return llm if llm is None or isinstance(llm, Llm) else Llm(llm)


def _given(message: object, shared: Mapping[str, Any]) -> Given:
    if isinstance(message, str) or not isinstance(message, Mapping):
        return message, shared
    keys = {**shared, **message}
    return keys.pop("text", None), keys
