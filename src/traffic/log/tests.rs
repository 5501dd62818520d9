use serde_json::json;

use super::*;

fn only(line: &Value) -> Result<Exchange, PassedOver> {
    let mut found = read(&line.to_string());
    assert_eq!(found.len(), 1, "{line}");
    found.remove(0)
}

#[test]
fn every_format_gives_the_same_exchange() {
    let (user, object) = (json!({"role": "user", "content": "불 꺼줘"}), json!({"on": false}));
    let string = object.to_string();
    let chat = json!({"role": "assistant", "content": null, "tool_calls": [{"function": {"name": "light", "arguments": string}}]});
    let item = json!({"type": "function_call", "call_id": "c", "name": "light", "arguments": string});
    let block = json!({"type": "tool_use", "id": "c", "name": "light", "input": object});
    let sent = json!([{"role": "user", "parts": [{"type": "text", "content": "불 꺼줘"}]}]);
    let got = json!([{"role": "assistant", "parts": [{"type": "tool_call", "name": "light", "arguments": object}]}]);
    let attribute = |key: &str, value: &Value| json!({"key": key, "value": {"stringValue": value.to_string()}});
    let span =
        json!({"attributes": [attribute("gen_ai.input.messages", &sent), attribute("gen_ai.output.messages", &got)]});
    let human = json!({"type": "constructor", "kwargs": {"type": "human", "content": "불 꺼줘"}});
    let ai = json!({"kwargs": {"type": "ai", "content": [block], "tool_calls": [{"name": "light", "args": object}]}});
    for line in [
        json!({"messages": [{"role": "system", "content": "Be brief."}, user, chat, {"role": "tool", "content": "ok"}]}),
        json!([user, {"role": "assistant", "function_call": {"name": "light", "arguments": string}}]),
        json!({"request": {"messages": [user]}, "response": {"choices": [{"message": chat}]}}),
        json!({"messages": [user], "choices": [{"message": chat}]}),
        json!({"input": "불 꺼줘", "output": [{"type": "reasoning", "summary": []}, item]}),
        json!({"input": [user, item, {"type": "function_call_output", "output": "ok"}]}),
        json!({"request": {"input": [user]}, "response": {"object": "response", "output": [item]}}),
        json!({"messages": [user, {"role": "assistant", "content": [{"type": "text", "text": "Sure."}, block]},
            {"role": "user", "content": [{"type": "tool_result", "content": "ok"}]}]}),
        json!({"request": {"messages": [user]}, "response": {"type": "message", "role": "assistant", "content": [block]}}),
        json!({"attributes": {"gen_ai.input.messages": sent, "gen_ai.output.messages": got.to_string()}}),
        json!({"resourceSpans": [{"scopeSpans": [{"spans": [{"attributes": []}, span]}]}]}),
        json!({"type": "GENERATION", "input": {"messages": [user]}, "output": chat}),
        json!({"inputs": {"messages": [[human]]}, "outputs": {"generations": [[{"type": "ChatGeneration", "message": ai}]]}}),
    ] {
        let exchange = only(&line).unwrap_or_else(|why| panic!("{why}: {line}"));
        assert_eq!((&*exchange.prompt.text, exchange.prompt.history), ("불 꺼줘", History::None), "{line}");
        assert_eq!(json!(exchange.calls), json!([{"name": "light", "arguments": object}]), "{line}");
    }
}

#[test]
fn what_is_no_exchange_says_why() {
    let (user, done) = (json!({"role": "user", "content": "hi"}), json!({"role": "assistant", "content": "Done."}));
    let torn = json!({"role": "assistant", "tool_calls": [{"function": {"name": "a", "arguments": "{\"on"}}]});
    for (line, reason) in [
        (json!({"level": "info"}), PassedOver::UnknownFormat),
        (json!(3), PassedOver::UnknownFormat),
        (json!({"messages": [user]}), PassedOver::Unanswered),
        (json!({"request": {"messages": [user]}, "response": {"error": {"code": 500}}}), PassedOver::Unanswered),
        (json!({"messages": [user, torn]}), PassedOver::Broken),
        (json!({"attributes": {"gen_ai.input.messages": "[{\"role\": \"us"}}), PassedOver::Broken),
        (json!({"messages": [user, {"role": "tool", "content": "ok"}], "response": done}), PassedOver::ToolResult),
        (json!({"messages": [{"role": "user", "content": ["hi", {"type": "image_url"}]}, done]}), PassedOver::NotText),
    ] {
        assert_eq!(only(&line).unwrap_err(), reason, "{line}");
    }
    assert_eq!(read("{\"messages\": [")[0].as_ref().unwrap_err(), &PassedOver::Broken);
    assert!(read(" \r").is_empty());
}

#[test]
fn each_turn_knows_what_came_before() {
    let turns =
        ["a", "Which room?", "b", "Done.", "c", "Done."].into_iter().zip(["user", "assistant"].into_iter().cycle());
    let line: Value = turns.map(|(content, role)| json!({"role": role, "content": content})).collect();
    let histories: Vec<_> = read(&line.to_string()).into_iter().map(|own| own.unwrap().prompt.history).collect();
    assert_eq!(histories, [History::None, History::Open, History::Settled]);
    let stored = json!({"input": "b", "previous_response_id": "r", "output": "Done."});
    assert_eq!(only(&stored).unwrap().prompt.history, History::Open);
}

#[test]
fn any_stamp_gives_the_time() {
    let expected = "2027-01-15T08:00:00Z".parse::<DateTime<FixedOffset>>().ok();
    for stamp in [
        json!(1_800_000_000),
        json!("1800000000000000000"),
        json!("2027-01-15 08:00:00"),
        json!("2027-01-15T17:00:00+09:00"),
    ] {
        assert_eq!(only(&json!({"input": "a", "output": "b", "timestamp": stamp})).unwrap().prompt.now, expected);
    }
    let told = json!({"instructions": "It is 2027-01-15T17:00:00+09:00.", "input": "a", "output": "b"});
    assert_eq!(only(&told).unwrap().prompt.now, expected);
}
