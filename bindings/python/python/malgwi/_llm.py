"""The LLM that a parser asks about what its rules cannot read."""

import asyncio
import contextvars
import os
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from queue import SimpleQueue
from typing import Any

from . import _callables, _native
from ._errors import RequestError
from ._parts import Question
from ._request import Given


@dataclass(frozen=True)
class Provider:
    """`PROVIDER:MODEL[@URL]`, with fields for the requests to this model alone. `None` takes a field out."""

    name: str
    options: Mapping[str, Any] = field(default_factory=dict)


# `PROVIDER:MODEL[@URL]`, or a callable, sync or async, that gives the JSON of its answer to a question.
Model = str | Provider | _callables.Answerer

_Outcome = _native.Answer | RequestError


class Llm:
    """A chain of models, each asked when those before it fail. Parsers that share one share its cache.

    `timeout` is the seconds for all the questions of one message, `retries` how often a call is repeated
    after a passing failure, `concurrency` the most calls at once to each model, and `cache` how many
    answers are kept. `options` are fields for the requests to every named model; a `Provider` has its own.
    """

    def __init__(
        self,
        *models: Model,
        timeout: float = 10,
        retries: int = 2,
        concurrency: int = 8,
        cache: int = 10_000,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        if not models or not all(isinstance(model, str | Provider) or callable(model) for model in models):
            raise TypeError("expected one or more models, each PROVIDER:MODEL[@URL] or a callable")
        if not (0 < timeout <= 86_400 and concurrency > 0 and retries >= 0 and cache >= 0):
            raise ValueError("expected 0 < timeout <= 86400, concurrency > 0, retries >= 0 and cache >= 0")
        self._models = models
        self._concurrency = concurrency
        self._settings = (timedelta(seconds=timeout), retries, concurrency, cache)
        self._options = dict(options or {})
        self._clients: dict[int, _native.Client] = {}
        self._client()  # refuses a bad name or a missing key now, and not at the first message

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_clients": {}}

    def _client(self) -> _native.Client:
        """One for each process, since a child of `fork` cannot use its parent's connections."""
        if (client := self._clients.get(os.getpid())) is None:
            names = [self._described(model) for model in self._models]
            client = self._clients.setdefault(os.getpid(), _native.Client(names, *self._settings))
        return client

    def _described(self, model: Model) -> tuple[str, dict[str, Any] | None]:
        if isinstance(model, Provider):
            return model.name, {**self._options, **model.options}
        return (model, self._options) if isinstance(model, str) else (_callables.name_of(model), None)

    def _start(
        self,
        parser: _native.Parser,
        request: Given,
        loop: Callable[[], asyncio.AbstractEventLoop],
        done: Callable[[_Outcome], object],
    ) -> _native.Answer | _native.Task:
        # Tracing libraries find their span in the caller's context.
        context = contextvars.copy_context()

        def ask(index: int, question: dict[str, Any], reply: _native.Reply) -> Future[None]:
            model = self._models[index]
            assert callable(model)
            answering = _callables.answer(model, Question(**question), reply)
            return context.copy().run(asyncio.run_coroutine_threadsafe, answering, loop())

        return self._client().start(parser, request, ask, done)

    def _parse(self, parser: _native.Parser, request: Given) -> _native.Answer:
        outcomes: SimpleQueue[_Outcome] = SimpleQueue()
        started = self._start(parser, request, _callables.background_loop, outcomes.put)
        if isinstance(started, _native.Answer):
            return started
        try:
            return _unwrap(outcomes.get())
        finally:
            started.cancel()

    async def _aparse(self, parser: _native.Parser, request: Given) -> _native.Answer:
        loop = asyncio.get_running_loop()
        outcomes: asyncio.Queue[_Outcome] = asyncio.Queue()

        def done(outcome: _Outcome) -> None:
            with suppress(RuntimeError):  # the loop has closed, so nobody waits
                loop.call_soon_threadsafe(outcomes.put_nowait, outcome)

        started = self._start(parser, request, lambda: loop, done)
        if isinstance(started, _native.Answer):
            return started
        try:
            return _unwrap(await outcomes.get())
        finally:
            started.cancel()


def _unwrap(outcome: _Outcome) -> _native.Answer:
    if isinstance(outcome, RequestError):
        raise outcome
    return outcome
