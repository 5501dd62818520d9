use serde_json::json;

use super::*;

const SPEC: &str = "
version: 1
commands:
  set.volume:
    patterns: ['set the volume to {level} [in the {where_room}]']
    params: {level: {type: integer}, where_room: {type: choice, values: [kitchen, study], optional: true}}
  note: {patterns: ['note {words}'], params: {words: {type: text}}}
  mute: {patterns: [mute the speaker], confidence: 1}
  wipe: {patterns: [wipe the disk], confirm: true}
";

fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

/// A request for this message, with `changes` to its keys.
fn answered(text: &str, changes: Value) -> Result<Value, Forward> {
    let parser: Parser = SPEC.parse().unwrap();
    let mut chat = json!({"messages": [user(text)], "tools": parser.spec().export(crate::ToolFormat::OpenAi)});
    chat.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    answer(&parser, &chat, &Request::default()).map(|calls| json!(calls))
}

#[test]
fn the_options_of_a_request_are_honoured() {
    let named = |name| json!({"type": "function", "function": {"name": name}});
    let allowed = |name| json!({"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [named(name)]}});
    for (changes, refusal) in [
        (json!({"tool_choice": "required", "n": 1, "logprobs": false, "response_format": {"type": "text"}}), None),
        (json!({"tool_choice": named("set_volume")}), None),
        (json!({"tool_choice": allowed("set_volume"), "parallel_tool_calls": false}), None),
        (json!({"tool_choice": named("note")}), Some(Forward::NotOffered)),
        (json!({"tool_choice": allowed("note")}), Some(Forward::NotOffered)),
        (json!({"tools": null}), Some(Forward::NotOffered)),
        (json!({"tool_choice": "none"}), Some(Forward::Options)),
        (json!({"response_format": {"type": "json_object"}}), Some(Forward::Options)),
        (json!({"text": {"format": {"type": "json_schema"}}}), Some(Forward::Options)),
        (json!({"n": 2}), Some(Forward::Options)),
    ] {
        let expected = refusal.map_or(Ok(json!([{"name": "set_volume", "arguments": {"level": 3}}])), Err);
        assert_eq!(answered("set the volume to 3", changes.clone()), expected, "{changes}");
    }
    assert_eq!(answered("mute the speaker", json!({})), Err(Forward::Unproven));
    assert_eq!(answered("wipe the disk", json!({})), Err(Forward::Unsettled));
}

#[test]
fn a_call_for_later_or_a_change_by_an_amount_goes_on() {
    let keys = "schedulable: true, params: {level: {type: integer, names: [volume], current: state.level}}";
    let spec = format!(
        "{{version: 1, state: {{level: 5}}, commands: {{set_volume: {{patterns: ['set the volume to {{level}}'], {keys}}}}}}}"
    );
    let parser: Parser = spec.parse().unwrap();
    for text in ["set the volume to 3 at 11pm", "raise the volume by 2"] {
        assert_eq!(parser.parse(&Request::new(text)).unwrap().status(), Status::Ok, "{text}");
        let chat = json!({"messages": [user(text)], "tools": parser.spec().export(crate::ToolFormat::OpenAi)});
        assert_eq!(answer(&parser, &chat, &Request::default()).err(), Some(Forward::Unsettled), "{text}");
    }
}

#[test]
fn what_needs_more_than_the_message_goes_on() {
    let after = |reply: &str, text| {
        let reply = json!({"role": "assistant", "content": reply});
        answered("", json!({"messages": [user("I am in the study"), reply, user(text)]}))
    };
    assert!(after("Good.", "set the volume to 3 in the kitchen").is_ok());
    assert_eq!(after("Good.", "set the volume to 3"), Err(Forward::EarlierTurns));
    assert_eq!(after("Good.", "note \"that address\""), Err(Forward::EarlierTurns));
    assert_eq!(after("What shall I write?", "set the volume to 3 in the kitchen"), Err(Forward::EarlierTurns));

    let result = json!({"messages": [user("set the volume to 3"), {"role": "tool", "content": "set the volume to 3"}]});
    assert_eq!(answered("", result), Err(Forward::NoUserMessage));
    let parts = json!([{"type": "text", "text": "set the volume to 3"}, {"type": "image_url", "image_url": {}}]);
    assert_eq!(answered("", json!({"messages": [{"role": "user", "content": parts}]})), Err(Forward::NotText));
}

#[test]
fn a_call_takes_the_form_of_the_offered_schema() {
    let with = |text, schema: Value| {
        let tools = json!({"tools": [{"name": "set.volume", "input_schema": schema}]});
        answered(text, tools).map(|own| own[0]["arguments"].clone())
    };
    let place = json!({"anyOf": [{"$ref": "#/$defs/w"}, {"type": "null"}]});
    let strict = json!({
        "type": "object", "required": ["level", "where"], "additionalProperties": false,
        "properties": {"level": {"type": "integer", "maximum": 10}, "where": place},
        "$defs": {"w": {"type": "object", "properties": {"room": {"enum": ["kitchen"]}}}},
    });
    assert_eq!(with("set the volume to 3", strict.clone()), Ok(json!({"level": 3, "where": null})));
    let nested = json!({"level": 3, "where": {"room": "kitchen"}});
    assert_eq!(with("set the volume to 3 in the kitchen", strict.clone()), Ok(nested));
    let circle = json!({"$ref": "#"});
    for (text, schema) in [
        ("set the volume to 11", strict.clone()),
        ("set the volume to 3 in the study", strict),
        ("set the volume to 3 in the study", json!({"properties": {"level": {}}})),
        ("set the volume to 3", json!({"properties": {"level": {"type": "string"}}})),
        ("set the volume to 3", json!({"properties": {"level": {}}, "required": ["device"]})),
        ("set the volume to 3", json!({"properties": {"level": {"not": {"const": 3}}}})),
        ("set the volume to 3", json!({"properties": {"level": {}, "a": circle, "b": circle}, "$ref": "#"})),
    ] {
        assert_eq!(with(text, schema.clone()), Err(Forward::Schema), "{schema}");
    }
}
