"""A LangChain middleware that makes the tool calls which the rules settle, and asks the model for the rest."""

import logging
import uuid
from collections.abc import Awaitable, Callable
from typing import Any, Unpack

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, convert_to_openai_messages
from langchain_core.utils.function_calling import convert_to_openai_tool

from ._parser import Parser
from ._request import Request

__all__ = ["MalgwiMiddleware"]

_log = logging.getLogger("malgwi")


class MalgwiMiddleware(AgentMiddleware):
    """Skips the model call for a user's message that `parser` settles. `request` applies to every message."""

    def __init__(self, parser: Parser, **request: Unpack[Request]) -> None:
        super().__init__()
        self._parser, self._request = parser, request

    def wrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]
    ) -> ModelResponse | AIMessage:
        return self._answer(request) or handler(request)

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse | AIMessage:
        return self._answer(request) or await handler(request)

    def _answer(self, request: ModelRequest) -> AIMessage | None:
        if request.response_format is not None:
            return None
        try:
            calls = self._parser.tool_calls(_as_chat(request), **self._request)
        except Exception:  # noqa: BLE001 (no fault of ours may cost the user an answer)
            _log.exception("malgwi failed on a request, so the model answers it")
            return None
        if calls is None:
            return None
        made = [{"name": call["name"], "args": call["arguments"], "id": f"call_{uuid.uuid4().hex}"} for call in calls]
        return AIMessage("", tool_calls=made, response_metadata={"model_name": "malgwi"})


def _as_chat(request: ModelRequest) -> dict[str, Any]:
    choice = request.tool_choice
    # LangChain also takes a tool's bare name.
    if isinstance(choice, str) and choice not in ("auto", "any", "required", "none"):
        choice = {"type": "function", "name": choice}
    return {
        "messages": convert_to_openai_messages(request.messages),
        "tools": [convert_to_openai_tool(tool) for tool in request.tools],
        "tool_choice": choice,
        "parallel_tool_calls": request.model_settings.get("parallel_tool_calls"),
    }
