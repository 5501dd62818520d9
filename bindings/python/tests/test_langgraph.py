from collections.abc import Callable
from typing import Any

import pytest
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver

import malgwi
from langgraph_router import Speaker, build

Say = Callable[..., str]


@pytest.fixture
def say(booking: malgwi.Parser) -> Say:
    tools = {"locate": lambda facility: f"tool: {facility}", "book": lambda facility, **_: f"booked: {facility}"}
    agent = RunnableLambda(lambda state: {"messages": [AIMessage(f"agent: {state['messages'][-1].text[:20]}")]})
    graph = build(booking, tools, agent).compile(checkpointer=InMemorySaver())

    def say(text: str, thread: str = "a", **speaker: Any) -> str:
        config = {"configurable": {"thread_id": thread}}
        return graph.invoke({"messages": [text]}, config, context=Speaker("mina", **speaker))["messages"][-1].text

    return say


def test_a_plain_request_never_reaches_the_agent(say: Say) -> None:
    assert say("주차장 어디야?") == "tool: parking"


def test_what_is_unresolved_goes_on_to_the_agent(say: Say) -> None:
    assert say("펜싱 강습도 있어요?") == "agent: 펜싱 강습도 있어요?"
    assert say("가" * 50_000).startswith("agent: ")


def test_a_confirmation_is_kept_for_its_thread_and_runs_once(say: Say) -> None:
    assert "진행할까요?" in say("내일 오후 3시에 강당 예약해줘")
    assert say("네", thread="b") == "agent: 네"
    assert say("네") == "booked: hall"
    assert say("네") == "agent: 네"


def test_a_refusal_is_not_handed_to_the_agent(say: Say, booking: malgwi.Parser) -> None:
    refund = "010-2468-1357 회원 만 원 환불해 주세요"
    assert say(refund) == booking.parse(refund).reply
    assert "진행할까요?" in say(refund, roles=("staff",))
