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
        json!([with(plain("parametersJsonSchema"), json!({"parameters": null}))]),
        json!({"function_declarations": [with(plain("parameters_json_schema"), json!({"parameters": null}))]}),
        json!({"tools": [plain("inputSchema")], "nextCursor": null}),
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
{"type": "string", "format": "duration", "default": "PT5M"} | {type: duration, default: PT5M} |
{"type": "string", "format": "time", "default": "09:30:00"} | {type: time, default: "09:30:00"} |
{"type": "STRING", "enum": null, "format": null, "any_of": null, "max_length": 8} | {type: text, max_length: 8} |
{"type": "array", "items": {"oneOf": [{"const": "a"}, {"const": "b"}]}} | {type: choice, values: [a, b], list: true} |
{"oneOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]} | {type: text, list: true} |
{"type": ["array", "null"], "items": {"oneOf": [{"type": "string"}, {"type": "integer"}]}} | {type: text, list: true, optional: true} | taken as text
{"type": "array", "items": {"oneOf": [{"type": "string"}, {"type": "object"}]}} | {type: text, list: true} | taken as text
{"const": "only"} | {type: choice, values: [only]} |
{"type": "number", "multipleOf": 5} | {type: number} | multipleOf
{"type": "string", "format": "uuid"} | {type: text} | format
{"type": "string", "pattern": "(?=a)"} | {type: text} | regex
{"type": "array", "items": {"type": "string"}, "maxItems": 2} | {type: text, list: true} | maxItems
{"type": "array", "items": {"type": "object"}} | {type: text, list: true} | free keys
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
fn hints_that_are_not_given_have_mcps_defaults() {
    for (annotations, confirms) in [
        (json!({"readOnlyHint": false}), true),
        (json!({"idempotentHint": true}), true),
        (json!({"destructive_hint": true, "read_only_hint": null}), true),
        (json!({"readOnlyHint": false, "destructiveHint": false}), false),
        (json!({"read_only_hint": true}), false),
        (json!({"title": "Look", "destructive_hint": null}), false),
    ] {
        let spec = imported(&json!({"name": "t", "annotations": annotations})).spec;
        assert_eq!(spec.contains("confirm: true"), confirms, "{annotations}");
    }
}

#[test]
fn a_page_of_a_list_and_a_schema_with_no_title_are_told_of() {
    let page = imported(&json!({"result": {"tools": [{"name": "a", "description": "A"}], "nextCursor": "2"}}));
    assert!(page.warnings[0].message.contains("tools are missing"));
    let zod = imported(&json!({"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}));
    assert!(zod.warnings[0].message.contains("no `title`"));
    assert_eq!(call(&zod.spec.parse().unwrap(), "command", json!({"city": "Busan"})).status(), Status::Ok);
}

#[test]
fn a_mention_of_a_date_makes_none() {
    for (name, description, sort) in [
        ("query", "Words to find, such as after:YYYY-MM-DD", "text"),
        ("update", "Starts with YYYY-MM-DD", "text"),
        ("date_format", "Such as YYYY-MM-DD", "text"),
        ("date", "YYYY-MM-DD, or 'latest'", "text"),
        ("date", "'latest' or a day as YYYY-MM-DD", "text"),
        ("date", "YYYY-MM-DD..YYYY-MM-DD", "text"),
        ("due_date", "As YYYY-MM-DD HH:MM", "text"),
        ("dueDate", "The last day, as YYYY-MM-DD.", "date"),
    ] {
        let properties = json!({name: {"type": "string", "description": description}});
        let spec = imported(&json!({"title": "t", "properties": properties})).spec;
        assert!(spec.contains(&format!("{name}: {{type: {sort},")), "{spec}");
    }
}

#[test]
fn one_of_several_required_properties_is_an_any() {
    let properties = json!({"id": {"type": "integer"}, "name": {"type": "string"}});
    let schema =
        json!({"title": "t", "properties": properties, "anyOf": [{"required": ["id"]}, {"required": ["name"]}]});
    let parser: Parser = imported(&schema).spec.parse().unwrap();
    let statuses = [json!({}), json!({"name": "a"})].map(|params| call(&parser, "t", params).status());
    assert_eq!(statuses, [Status::Missing, Status::Ok]);
    assert_eq!(parser.spec().export(ToolFormat::Anthropic)[0]["description"], "t (needs at least one of id, name)");
}

#[test]
fn exported_names_suit_providers_and_validate_knows_them() {
    let names = ["math.add", "a.b", "a_b", "a b", "주문", "취소", &"x".repeat(70)];
    let command = "{description: d, params: {수량: {type: integer}, 'unit price': {type: integer}}}";
    let parser = parser(&format!("commands: {{{}}}", names.map(|name| format!("{name}: {command}")).join(", ")));
    let (tools, allowed) =
        (parser.spec().export(ToolFormat::Anthropic), regex::Regex::new("^[A-Za-z0-9_-]{1,64}$").unwrap());
    assert_eq!([&tools[0]["name"], &tools[2]["name"]], ["math_add", "a_b"]);
    for (tool, name) in tools.as_array().unwrap().iter().zip(names) {
        let [exported, count, price] =
            [&tool["name"], &tool["input_schema"]["required"][0], &tool["input_schema"]["required"][1]]
                .map(|own| own.as_str().filter(|own| allowed.is_match(own)).unwrap());
        assert_eq!(tool["input_schema"]["properties"][count]["description"], "수량");
        let parsed = call(&parser, exported, json!({count: 2, price: 3}));
        assert_eq!(
            (parsed.calls()[0].command(), json!(parsed.calls()[0].params())),
            (name, json!({"수량": 2, "unit price": 3}))
        );
    }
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
