"""malgwi as the first node of a LangGraph graph: the agent gets only what the rules leave.

            ┌─ ok ─────────▶ run
understand ─┼─ a reply ────▶ END     a question, a request to confirm, a refusal
            └─ unresolved ─▶ agent
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

import malgwi


class State(MessagesState, total=False):
    # Both are plain JSON, so any checkpointer can keep them between turns.
    calls: list[dict[str, Any]]
    pending: Any


@dataclass
class Speaker:
    """The host says who speaks with each run. It is no part of the state, which the agent can write."""

    user: str
    roles: tuple[str, ...] = ()


def build(
    parser: malgwi.Parser, tools: Mapping[str, Callable[..., str]], agent: Runnable[Any, Any]
) -> StateGraph[State, Speaker]:
    """`tools` has a function for each command. `agent` takes and gives `{"messages": …}`, as a compiled graph does."""

    def understand(state: State, runtime: Runtime[Speaker]) -> Command[Literal["run", "agent"]]:
        speaker, text = runtime.context, state["messages"][-1].text
        try:
            parsed = parser.parse(text, user=speaker.user, roles=speaker.roles, pending=state.get("pending"))
        except malgwi.RequestError:  # a pasted document, longer than any command
            return Command(update={"pending": None}, goto="agent")
        update = {"pending": parsed.pending}
        if parsed.status == "ok":
            return Command(update={**update, "calls": parsed.to_dict()["calls"]}, goto="run")
        # With nothing of ours waiting, a yes may be for a question that the agent asked.
        is_ours = parsed.status != "ignored" or state.get("pending") is not None
        if parsed.status == "unresolved" or not parsed.reply or not is_ours:
            return Command(update={"pending": None}, goto="agent")
        return Command(update={**update, "messages": [AIMessage(parsed.reply)]})

    def run(state: State) -> dict[str, Any]:
        return {"messages": [AIMessage(tools[call["command"]](**call["params"])) for call in state["calls"]]}

    graph = StateGraph(State, context_schema=Speaker)
    graph.add_node("understand", understand)
    graph.add_node("run", run)
    graph.add_node("agent", agent)
    graph.add_edge(START, "understand")
    return graph
