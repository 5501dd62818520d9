"""The official `openai` package and a LangChain agent run a tool loop through malgwi, before a mock on loopback."""

import asyncio
import json
import os
import subprocess
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import openai
import pytest
from conftest import ROOT
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

import malgwi
from malgwi.langchain import MalgwiMiddleware

PROGRAM = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/malgwi"
SPEC = """
version: 1
commands:
  order:
    patterns: ["{drink} 주문하다"]
    params: {drink: {type: choice, values: {latte: [라떼], mocha: [모카]}}}
"""
TOOL = {"name": "order", "parameters": {"type": "object", "properties": {"drink": {"type": "string"}}}}
# A message, the drink that is ordered for it, and the requests that the model gets in the whole loop.
LOOPS = pytest.mark.parametrize(
    ("text", "drink", "asked"), [("라떼 주문해줘", "latte", 1), ("늘 먹던 걸로", "mocha", 2)]
)
STREAMS = pytest.mark.parametrize("stream", [False, True])


class Model(ThreadingHTTPServer):
    """Orders a mocha for any message, and repeats any result."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Any] = []


class Handler(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        last = request.get("messages", [{}])[-1]
        call = {"name": "order", "arguments": '{"drink": "mocha"}'}
        message = {"role": "assistant", "tool_calls": [{"index": 0, "id": "c", "type": "function", "function": call}]}
        if last.get("role") == "tool":
            message = {"role": "assistant", "content": last["content"]}
        key, sort = ("delta", "chat.completion.chunk") if request.get("stream") else ("message", "chat.completion")
        choices = [{"index": 0, key: message, "finish_reason": "stop"}]
        body = json.dumps({"id": "1", "object": sort, "created": 1, "model": "m", "choices": choices})
        self.send_response(200)
        self.send_header("content-type", "text/event-stream" if key == "delta" else "application/json")
        self.end_headers()
        self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if key == "delta" else body).encode())


@pytest.fixture
def model() -> Iterator[Model]:
    with Model() as model:
        threading.Thread(target=model.serve_forever, args=(0.01,)).start()
        yield model
        model.shutdown()


@pytest.fixture
def gateway(model: Model, tmp_path: Path) -> Iterator[str]:
    (tmp_path / "cafe.yaml").write_text(SPEC, "utf-8")
    command = [PROGRAM, "serve", "cafe.yaml", "--listen", "0", "--upstream", model.url, "--answer"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as server:
        yield server.stderr.readline().split()[-1] + "/v1"
        server.kill()


def order(drink: str) -> str:
    """Orders a drink."""
    return f"one {drink}"


@LOOPS
@STREAMS
def test_openai_runs_a_tool_loop(model: Model, gateway: str, text: str, drink: str, asked: int, stream: bool) -> None:
    completions = openai.OpenAI(base_url=gateway, api_key="sk-test").chat.completions
    messages: list[Any] = [{"role": "user", "content": text}]

    def step() -> Any:
        request = {"model": "m", "messages": messages, "tools": [{"type": "function", "function": TOOL}]}
        if not stream:
            return completions.create(**request).choices[0].message
        with completions.stream(**request) as events:
            return events.get_final_completion().choices[0].message

    answer = step()
    [call] = answer.tool_calls
    result = order(**json.loads(call.function.arguments))
    messages += [answer, {"role": "tool", "tool_call_id": call.id, "content": result}]
    assert (step().content, len(model.requests)) == (f"one {drink}", asked)


@STREAMS
def test_openai_goes_on_from_a_response_of_the_gateway(model: Model, gateway: str, stream: bool) -> None:
    responses = openai.OpenAI(base_url=gateway, api_key="sk-test").responses
    request = {"model": "m", "input": "라떼 주문해줘", "tools": [{"type": "function", **TOOL}]}
    if stream:
        with responses.stream(**request) as events:
            response = events.get_final_response()
    else:
        response = responses.create(**request)
    [call] = response.output
    assert (call.name, json.loads(call.arguments), model.requests) == ("order", {"drink": "latte"}, [])

    result = {"type": "function_call_output", "call_id": call.call_id, "output": "one latte"}
    responses.create(model="m", previous_response_id=response.id, input=[result])
    [sent] = model.requests
    assert [item.get("type") for item in sent["input"]] == [None, "function_call", "function_call_output"]


@LOOPS
@STREAMS
def test_an_agent_runs_through_the_gateway(
    model: Model, gateway: str, text: str, drink: str, asked: int, stream: bool
) -> None:
    agent = create_agent(ChatOpenAI(model="m", base_url=gateway, api_key="sk-test", streaming=stream), [order])
    assert (agent.invoke({"messages": [text]})["messages"][-1].content, len(model.requests)) == (f"one {drink}", asked)


@LOOPS
def test_the_middleware_skips_the_model(model: Model, text: str, drink: str, asked: int) -> None:
    chat = ChatOpenAI(model="m", base_url=model.url, api_key="sk-test")
    agent = create_agent(chat, [order], middleware=[MalgwiMiddleware(malgwi.Parser(SPEC))])
    assert agent.invoke({"messages": [text]})["messages"][-1].content == f"one {drink}"
    assert asyncio.run(agent.ainvoke({"messages": [text]}))["messages"][-1].content == f"one {drink}"
    *_, (last, _) = (own for own in agent.stream({"messages": [text]}, stream_mode="messages") if own[0].content)
    assert (last.content, len(model.requests)) == (f"one {drink}", 3 * asked)


def test_a_fault_leaves_the_request_to_the_model(model: Model) -> None:
    chat = ChatOpenAI(model="m", base_url=model.url, api_key="sk-test")
    agent = create_agent(chat, [order], middleware=[MalgwiMiddleware(malgwi.Parser(SPEC), now="no time")])
    assert agent.invoke({"messages": ["라떼 주문해줘"]})["messages"][-1].content == "one mocha"
