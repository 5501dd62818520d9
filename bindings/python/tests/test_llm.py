"""The built-in client against a mock server on loopback, and callables of every sort."""

import asyncio
import json
import multiprocessing
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextvars import ContextVar
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import pytest
from conftest import spec_of

import malgwi

HARD, EASY = "타겟에 멧돼지 추가해 줘", "사람 임계값 0.5"
BOAR = {"value": "boar"}


def camera_with(llm: Any) -> malgwi.Parser:
    return malgwi.Parser.from_path(spec_of("camera"), llm=llm)


def is_settled(parsed: malgwi.Parsed) -> bool:
    return (parsed.status, parsed.calls[0].params) == ("confirm", {"targets": ["boar"]})


def codes(parsed: malgwi.Parsed) -> list[str]:
    return [error.code for error in parsed.llm.errors]


class OpenAi(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.server.asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        choice = {"message": {"content": json.dumps(BOAR)}, "finish_reason": "stop"}
        body = json.dumps({"choices": [choice], "usage": {"prompt_tokens": 40, "completion_tokens": 5}}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def server() -> Iterator[ThreadingHTTPServer]:
    with ThreadingHTTPServer(("127.0.0.1", 0), OpenAi) as server:
        server.asked, server.model = [], f"openai:mock@http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_the_built_in_client_asks_once_and_only_when_needed(server: Any) -> None:
    parser = camera_with(malgwi.Llm(server.model, options={"seed": 7}))
    assert parser.parse(EASY).llm == malgwi.LlmUsage(0, 0, 0, 0, [])
    first, second = parser.parse(HARD), asyncio.run(parser.aparse(HARD))
    assert is_settled(first)
    assert is_settled(second)
    assert (first.llm, second.llm) == (malgwi.LlmUsage(1, 0, 40, 5, []), malgwi.LlmUsage(0, 1, 0, 0, []))
    assert [(body["model"], body["seed"]) for body in server.asked] == [("mock", 7)]


def test_a_provider_has_options_of_its_own(server: Any) -> None:
    own = malgwi.Provider(server.model, {"seed": 8, "response_format": None})
    assert is_settled(camera_with(malgwi.Llm(own, options={"seed": 7, "top_p": 1})).parse(HARD))
    assert [(body["seed"], body["top_p"], "response_format" in body) for body in server.asked] == [(8, 1, False)]


def test_a_parser_pickles_with_its_llm_and_without_the_key(server: Any, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("MALGWI_LLM_KEY", "not-a-real-key")
    pickled = pickle.dumps(camera_with(server.model))
    assert b"not-a-real-key" not in pickled
    assert is_settled(pickle.loads(pickled).parse(HARD))


def test_bad_settings_are_refused_at_once(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    for model, cause in [("gpt", "PROVIDER:MODEL"), ("openai:gpt", "OPENAI_API_KEY")]:
        with pytest.raises(ValueError, match=cause):
            malgwi.Llm(model)
    with pytest.raises(ValueError, match="timeout"):
        malgwi.Llm(plain, timeout=0)
    with pytest.raises(TypeError, match="callable"):
        camera_with(["openai:gpt"])


def plain(question: malgwi.Question) -> dict[str, str]:
    assert "멧돼지" in question.prompt
    assert question.schema["required"] == ["value"]
    return BOAR


async def awaiting(question: malgwi.Question) -> str:
    await asyncio.sleep(0)
    return f"```json\n{json.dumps(plain(question))}\n```"


class Instance:
    async def __call__(self, question: malgwi.Question) -> str:
        return await awaiting(question)


@pytest.mark.parametrize("model", [plain, awaiting, Instance(), lambda question: awaiting(question)])
def test_any_callable_serves_any_caller(model: Any) -> None:
    parser = camera_with(malgwi.Llm(model, cache=0))

    async def as_in_a_notebook() -> malgwi.Parsed:
        return parser.parse(HARD)

    assert is_settled(parser.parse(HARD))
    assert is_settled(asyncio.run(parser.aparse(HARD)))
    assert is_settled(asyncio.run(as_in_a_notebook()))
    assert [own.status for own in parser.parse_many([HARD, EASY] * 10)] == ["confirm", "ok"] * 10


def test_a_callable_runs_in_the_callers_context_and_loop() -> None:
    trace, seen = ContextVar("trace"), []

    def blocking(_: malgwi.Question) -> str:
        seen.append(trace.get())
        return "no JSON"

    async def model(_: malgwi.Question) -> dict[str, str]:
        seen.extend([trace.get(), asyncio.get_running_loop()])
        return BOAR

    async def main() -> None:
        trace.set("span")
        assert codes(await camera_with(malgwi.Llm(blocking, model)).aparse(HARD)) == ["unusable"]
        assert seen == ["span", "span", asyncio.get_running_loop()]

    asyncio.run(main())


def test_an_exception_goes_to_the_log_and_the_next_model_is_asked(caplog: pytest.LogCaptureFixture) -> None:
    def broken(_: malgwi.Question) -> str:
        raise RuntimeError("the key sk-123 is wrong")

    parsed = camera_with(malgwi.Llm(broken, plain)).parse(HARD)
    assert is_settled(parsed)
    assert parsed.llm.errors == [malgwi.LlmFailure("broken", "unusable", "the call ended in RuntimeError")]
    assert "sk-123" in caplog.text


@pytest.mark.parametrize("said", [{"value": "../boar"}, {"command": "stop_monitoring"}, "boar", None, 3])
def test_an_unfit_answer_changes_nothing(said: Any) -> None:
    parsed = camera_with(lambda _: said).parse(HARD)
    assert (parsed.status, codes(parsed)) == ("unresolved", ["unusable"])


def test_a_lost_connection_is_tried_again() -> None:
    def offline(_: malgwi.Question) -> str:
        raise ConnectionResetError

    parsed = camera_with(malgwi.Llm(offline, retries=1)).parse(HARD)
    assert (parsed.llm.calls, codes(parsed)) == (2, ["unreachable"])


def test_a_hung_model_holds_up_nothing_else_and_is_cancelled_with_its_caller() -> None:
    async def main() -> None:
        started, cancelled = asyncio.Event(), asyncio.Event()

        async def hung(_: malgwi.Question) -> None:
            started.set()
            try:
                await asyncio.Future()
            finally:
                cancelled.set()

        parser = camera_with(malgwi.Llm(hung, timeout=3600))
        waiting = asyncio.create_task(parser.aparse(HARD))
        await started.wait()
        assert (await parser.aparse(EASY)).status == "ok"
        waiting.cancel()
        await cancelled.wait()

    asyncio.run(asyncio.wait_for(main(), 60))


def test_a_hung_callable_meets_the_deadline_and_lets_the_process_end() -> None:
    script = f"""
import threading, malgwi
llm = malgwi.Llm(lambda question: threading.Event().wait(), timeout=0.2)
print(malgwi.Parser.from_path({str(spec_of("camera"))!r}, llm=llm).parse({HARD!a}).llm.errors[0].code)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=True)
    assert (done.stdout, done.stderr) == ("timeout\n", "")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_llm_works_in_a_child_of_fork(server: Any) -> None:
    parsers = [camera_with(malgwi.Llm(model, cache=0)) for model in (server.model, awaiting)]

    def settle() -> None:
        assert all(is_settled(parser.parse(HARD)) for parser in parsers)

    settle()
    child = multiprocessing.get_context("fork").Process(target=settle, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
