//! `Parser::validate`.

use malgwi::{Request, RequestError, Status};
use serde_json::json;

use super::{assert_rows, at_now, call, outcome, parser, recorder, say};

#[test]
fn loose_arguments_are_read_and_bad_ones_refused() {
    let choice = "{type: choice, values: {person: [사람], tree: [나무]}}";
    let rows = [
        ("{type: number}", json!("one point five"), json!(1.5)),
        ("{type: number}", json!("1,200"), json!(1200)),
        ("{type: number}", json!(true), json!("invalid wrong_type")),
        ("{type: number}", json!({"a": 1}), json!("invalid wrong_type")),
        ("{type: number}", json!(null), json!("missing missing")),
        ("{type: number, default: 2}", json!(" "), json!(2)),
        ("{type: number, unit: cm}", json!("1.5미터"), json!(150)),
        ("{type: integer}", json!(3.0), json!(3)),
        ("{type: integer, max: 9}", json!(500), json!("invalid out_of_range")),
        ("{type: integer, list: true}", json!(["둘", 3]), json!([2, 3])),
        ("{type: boolean}", json!("True"), json!(true)),
        ("{type: text}", json!("내일 3시"), json!("내일 3시")),
        (choice, json!("사람"), json!("person")),
        (choice, json!("truck"), json!("invalid unknown_value")),
        ("{type: choice, values: [a], open: true, regex: '^[a-z]+$'}", json!("truck"), json!("truck")),
        ("{type: choice, values: [a], open: true, regex: '^[a-z]+$'}", json!("x; y"), json!("invalid bad_format")),
        ("{type: datetime}", json!("내일 3시"), json!("2026-12-17T15:00:00+09:00")),
        ("{type: date}", json!("2027-02-30"), json!("invalid no_such_date")),
        ("{type: duration}", json!("한 시간 반"), json!("PT1H30M")),
        (
            "{type: interval}",
            json!("2027-03-04T09:00/PT2H"),
            json!({"start": "2027-03-04T09:00:00+09:00", "end": "2027-03-04T11:00:00+09:00"}),
        ),
        ("{type: money}", json!({"amount": "삼만", "currency": "원"}), json!({"amount": 30000, "currency": "KRW"})),
        ("{type: email}", json!("kim at example"), json!("invalid bad_format")),
    ];
    assert_rows(rows.map(|(param, value, expected)| {
        (format!("{param} {value}"), expected, outcome(&call(&recorder(param), "record", json!({"value": value}))))
    }));
}

#[test]
fn a_recurrence_is_held_to_rfc_5545() {
    let parser = recorder("{type: recurrence}");
    let kept = [
        "FREQ=MINUTELY;INTERVAL=15;BYHOUR=9,10",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU;WKST=SU",
        "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
        "FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO",
        "FREQ=YEARLY;BYYEARDAY=-1,100",
        "FREQ=YEARLY;BYDAY=20MO",
        "FREQ=MINUTELY;BYSECOND=0,30",
    ];
    let tidied = [
        ("rrule:freq=daily;byhour=9;", "FREQ=DAILY;BYHOUR=9;BYMINUTE=0"),
        ("FREQ=DAILY;UNTIL=20270105T090000", "FREQ=DAILY;UNTIL=20270105T000000Z"),
    ];
    let refused = [
        "FREQ=WEEKLY;BYMONTHDAY=13",
        "FREQ=WEEKLY;BYDAY=1MO",
        "FREQ=YEARLY;BYWEEKNO=2;BYDAY=1MO",
        "FREQ=MONTHLY;BYDAY=0MO",
        "FREQ=MONTHLY;BYWEEKNO=2",
        "FREQ=MONTHLY;BYYEARDAY=2",
        "FREQ=MONTHLY;BYSETPOS=1",
        "FREQ=MONTHLY;BYDAY=1MO;BYMONTHDAY=15",
        "FREQ=DAILY;BYHOUR=24",
        "FREQ=DAILY;FREQ=WEEKLY",
        "FREQ=DAILY;COUNT=2;UNTIL=20270105",
        "INTERVAL=2",
    ];
    let rows =
        kept.map(|rule| (rule, rule)).into_iter().chain(tidied).chain(refused.map(|rule| (rule, "invalid bad_format")));
    assert_rows(rows.map(|(rule, expected)| {
        (rule.to_owned(), json!(expected), outcome(&call(&parser, "record", json!({"value": rule}))))
    }));
}

#[test]
fn the_reply_is_the_one_that_a_message_gets() {
    let parser = recorder("{type: number, min: 0, max: 1, names: [임계값, threshold]}");
    for (words, message) in [("일점오", "일점오 기록해줘"), ("one point five", "record one point five")] {
        let (called, said) = (call(&parser, "record", json!({"value": words})), say(&parser, message));
        assert_eq!((called.status(), called.reply()), (Status::Invalid, said.reply()));
    }
}

#[test]
fn no_argument_is_dropped() {
    let parser = recorder("{type: interval}");
    let start = "2026-12-21T00:00:00+09:00";
    for params in [json!({"value": "tomorrow", "force": true}), json!({"value": {"start": start, "until": start}})] {
        assert_eq!(call(&parser, "record", params).status(), Status::Invalid);
    }
    assert_ne!(call(&recorder("{type: number}"), "record", json!({"value": [1, 2]})).status(), Status::Ok);
}

#[test]
fn arguments_may_be_json_in_a_string() {
    assert_eq!(outcome(&call(&recorder("{type: integer}"), "record", json!(r#"{"value": 4}"#))), 4);
}

#[test]
fn a_call_may_be_as_its_provider_wrote_it() {
    let (parser, given) = (recorder("{type: integer}"), json!({"value": 4}));
    for call in [
        json!({"name": "record", "arguments": given}),
        json!({"id": "c1", "type": "function", "function": {"name": "record", "arguments": given.to_string()}}),
        json!({"type": "function_call", "call_id": "c1", "name": "record", "arguments": given.to_string()}),
        json!({"type": "tool_use", "id": "c1", "name": "record", "input": given, "text": "넷"}),
        json!({"functionCall": {"name": "record", "args": given}}),
        json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "record", "arguments": given}}),
        json!({"command": "record", "params": given, "name": "Ara"}),
    ] {
        assert_eq!(outcome(&parser.validate(&Request::from_json(&call.to_string()).unwrap()).unwrap()), 4, "{call}");
    }
    assert!(Request::from_json(r#"{"name": "record", "arguments": "{\"value\": "}"#).is_err());
    let message = Request::from_json(r#"{"text": "record 4", "name": "Ara", "input": "voice"}"#).unwrap();
    assert_eq!(outcome(&parser.parse(&message).unwrap()), 4);
}

#[test]
fn the_user_goes_on_from_a_tool_call() {
    let parser =
        parser("commands: {wipe: {description: Wipe a disk, confirm: true, params: {value: {type: integer}}}}");
    let mut parsed = call(&parser, "wipe", json!({}));
    for (status, answer) in [(Status::Missing, "2"), (Status::Confirm, "yes")] {
        assert_eq!(parsed.status(), status);
        parsed = parser.parse(&at_now(Request::new(answer).pending(parsed.pending()))).unwrap();
    }
    assert_eq!(outcome(&parsed), 2);
}

#[test]
fn a_command_for_rules_only_is_denied() {
    let parser = parser("commands: {wipe: {description: Wipe a disk, llm: false}}");
    assert_eq!(outcome(&call(&parser, "wipe", json!({}))), "denied denied");
    assert_eq!(parser.validate(&Request::tool_call("swipe")), Err(RequestError::UnknownCommand("swipe".into())));
}
