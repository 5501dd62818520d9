//! `import` and `export`.

use malgwi::{ExportOptions, ImportError, Imported, Parser, Status, ToolFormat, import};
use serde_json::{Value, json};

use super::{assert_rows, call, parser, say};

fn imported(tools: &Value) -> Imported {
    import(&tools.to_string()).unwrap()
}

/// A tool `t` that requires one property, `p`.
fn tool(property: &Value) -> Value {
    let definitions = json!({"Size": {"type": "string", "enum": ["small", "large"]}});
    let schema = json!({"type": "object", "properties": {"p": property}, "required": ["p"], "$defs": definitions});
    json!({"name": "t", "description": "Try", "parameters": schema})
}

#[test]
fn every_envelope_gives_the_same_spec() {
    let schema = json!({"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]});
    let plain = |key: &str| json!({"name": "weather", "description": "Get the weather", key: schema});
    let with = |mut tool: Value, more: Value| {
        tool.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        tool
    };
    let expected = imported(&plain("parameters")).spec;
    assert!(expected.contains("city: {type: text}"), "{expected}");
    for tools in [
        json!([{"type": "function", "function": plain("parameters")}]),
        json!({"model": "m", "tools": [with(plain("parameters"), json!({"type": "function", "strict": true}))]}),
        json!([plain("input_schema")]),
        json!({"tools": [{"functionDeclarations": [plain("parameters")]}]}),
        json!({"jsonrpc": "2.0", "id": 1, "result": {"tools": [plain("inputSchema")]}}),
        with(schema.clone(), json!({"title": "weather", "description": "Get the weather"})),
    ] {
        assert_eq!(imported(&tools).spec, expected, "{tools}");
    }
}

/// A property, its parameter, and a word of its warning if it has one.
const PROPERTIES: &str = r##"
{"type": "integer", "minimum": 1, "exclusiveMaximum": 10} | {type: integer, min: 1, max: 9} |
{"type": "integer", "minimum": null, "maximum": 9007199254740991} | {type: integer} |
{"type": "boolean", "default": false} | {type: boolean, default: false} |
{"type": "string", "maxLength": 8, "pattern": "^\\d+$"} | {type: text, regex: '^\d+$', max_length: 8} |
{"type": "string", "format": "date-time"} | {type: datetime} |
{"type": "string", "format": "email"} | {type: email} |
{"type": ["string", "null"]} | {type: text, optional: true} |
{"anyOf": [{"type": "number"}, {"type": "null"}], "default": null} | {type: number, optional: true} |
{"$ref": "#/$defs/Size"} | {type: choice, values: [small, large]} |
{"allOf": [{"$ref": "#/$defs/Size"}], "default": "large"} | {type: choice, values: [small, large], default: large} |
{"type": "array", "items": {"$ref": "#/$defs/Size"}} | {type: choice, values: [small, large], list: true} |
{"type": "string", "enum": ["true", "a: b"]} | {type: choice, values: ["true", "a: b"]} |
{"const": "only"} | {type: choice, values: [only]} |
{"type": "number", "multipleOf": 5} | {type: number} | multipleOf
{"type": "string", "format": "uuid"} | {type: text} | format
{"type": "string", "pattern": "(?=a)"} | {type: text} | regex
{"type": "array", "items": {"type": "string"}, "maxItems": 2} | {type: text, list: true} | maxItems
{"type": "array", "items": {"type": "object"}} | {type: text} | list of objects
{"anyOf": [{"type": "boolean"}, {"type": "array"}]} | {type: text} | taken as text
{"$ref": "other.json"} | {type: text} | taken as text
{"$ref": "#/properties/p"} | {type: text} | taken as text
"##;

#[test]
fn a_property_becomes_a_parameter_or_a_warning_that_names_it() {
    assert_rows(PROPERTIES.trim().lines().map(|row| {
        let [property, param, warning] = row.split(" |").map(str::trim).collect::<Vec<_>>().try_into().unwrap();
        let Imported { spec, warnings, .. } = imported(&tool(&serde_json::from_str(property).unwrap()));
        let written = spec.lines().find_map(|line| line.trim().strip_prefix("p: "));
        let is_told = |own: String| own.starts_with("t.p: ") && own.contains(warning) && spec.contains(&own);
        let told: Vec<_> = warnings.iter().map(ToString::to_string).map(is_told).collect();
        let expected = if warning.is_empty() { vec![] } else { vec![true] };
        (format!("{property} {warnings:?}"), json!([param, expected]), json!([written, told]))
    }));
}

#[test]
fn what_has_no_key_of_its_own_still_binds() {
    let nested = json!({"type": "object", "properties": {"zip": {"type": "integer"}}, "required": ["zip"]});
    for (property, good, bad) in [
        (json!({"type": "number", "exclusiveMinimum": 0}), json!(0.1), json!(0)),
        (json!({"type": "integer", "enum": [1, 5]}), json!(5), json!(3)),
        (json!({"type": "string", "minLength": 3}), json!("abc"), json!("ab")),
        (nested, json!({"zip": 123}), json!({"zip": 1.5})),
    ] {
        let parser: Parser = imported(&tool(&property)).spec.parse().unwrap();
        let statuses = [good, bad].map(|value| call(&parser, "t", json!({"p": value})).status());
        assert_eq!(statuses, [Status::Ok, Status::Invalid], "{property}");
    }
}

#[test]
fn a_tool_that_is_left_out_is_named() {
    let tools = json!([{"name": "a", "description": "A"}, {"name": "a"}, {"type": "web_search"}, {"description": "B"}]);
    let named: Vec<_> = imported(&tools).warnings.into_iter().map(|warning| warning.tool).collect();
    assert_eq!(named, ["web_search", "tool 4", "a"]);
    assert!(matches!(import("[]"), Err(ImportError::NoTools)));
    assert!(matches!(import("tools = []"), Err(ImportError::NotJson { .. })));
}

#[test]
fn an_imported_spec_works_as_it_is() {
    let level = json!({"properties": {"level": {"type": "integer"}}, "required": ["level"]});
    let tools = json!([
        {"name": "setVolume", "description": "Set the volume", "inputSchema": level},
        {"name": "delete_playlist", "description": "Delete the playlist", "annotations": {"destructiveHint": true}},
        {"name": "drawLottery", "description": "복권 번호를 뽑습니다"},
    ]);
    let parser: Parser = imported(&tools).spec.parse().unwrap();
    assert_eq!(say(&parser, "set the volume to seven").calls()[0].params()["level"], 7);
    assert_eq!(say(&parser, "delete the playlist").status(), Status::Confirm);
    let unsure = say(&parser, "대박 날 복권 번호 점지해줘");
    assert!(unsure.questions()[0].prompt().contains("drawLottery"), "{unsure:?}");
}

#[test]
fn export_keeps_bounds_and_commands_for_rules_from_a_model() {
    let parser = parser(
        "
commands:
  heat:
    description: Heat a room
    params:
      room: {type: choice, values: {hall: [거실], study: [서재]}, list: true}
      to: {type: number, unit: degC, max: 30, default: 21}
  wipe: {description: Wipe, llm: false}",
    );
    let properties = json!({
        "room": {"type": "array", "items": {"type": "string", "enum": ["hall", "study"]}},
        "to": {"type": "number", "description": "in degC", "default": 21},
    });
    let schema =
        json!({"type": "object", "properties": properties, "required": ["room"], "additionalProperties": false});
    let expected = json!([{"name": "heat", "description": "Heat a room", "input_schema": schema}]);
    assert_eq!(parser.spec().export(ToolFormat::Anthropic), expected);

    let mut options = ExportOptions::from(ToolFormat::OpenAi);
    options.bounds = true;
    assert_eq!(parser.spec().export(options)[0]["function"]["parameters"]["properties"]["to"]["maximum"], 30);
}
