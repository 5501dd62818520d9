"""Runs a host's own model, sync or async, and tells the core what came of it."""

import asyncio
import contextvars
import inspect
import json
import logging
import os
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from functools import cache
from typing import Any

from . import _native
from ._parts import Question

Said = str | Mapping[str, Any]
Answerer = Callable[[Question], Said | Awaitable[Said]]

_log = logging.getLogger("malgwi")
_starting = threading.Lock()


def name_of(model: Answerer) -> str:
    return getattr(model, "__name__", type(model).__name__)


async def answer(model: Answerer, question: Question, reply: _native.Reply) -> None:
    try:
        said = model(question) if inspect.iscoroutinefunction(model) else await _in_thread(model, question)
        if inspect.isawaitable(said):
            said = await said
        reply.say(said if isinstance(said, str) else json.dumps(dict(said)))
    except Exception as error:  # noqa: BLE001 (a model's failure is part of the result)
        # An exception's own words may hold a key, so they go to the log and not into the result.
        _log.warning("the model %s failed", name_of(model), exc_info=True)
        codes = {TimeoutError: "timeout", ConnectionError: "unreachable"}
        code = next((code for kind, code in codes.items() if isinstance(error, kind)), "unusable")
        reply.fail(code, f"the call ended in {type(error).__name__}")


def _in_thread(model: Answerer, question: Question) -> Awaitable[Said | Awaitable[Said]]:
    """Not `asyncio.to_thread`: a model that hangs would fill its pool, and keep the process from ending."""
    future: Future[Said | Awaitable[Said]] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(model(question))
            except Exception as error:  # noqa: BLE001 (the future raises it again)
                future.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(run,), name="malgwi-model", daemon=True).start()
    return asyncio.wrap_future(future)


def background_loop() -> asyncio.AbstractEventLoop:
    """For a caller that does not await. It is always the same, since an async client is tied to its loop."""
    with _starting:
        return _loop_of(os.getpid())


@cache
def _loop_of(process: int) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=f"malgwi-loop-{process}", daemon=True).start()
    return loop
