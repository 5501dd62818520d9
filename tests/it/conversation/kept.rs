//! What a host keeps between two messages, and what comes of it when that is not as it was given.

use chrono::TimeDelta;
use malgwi::{Case, ChosenBy, Context, Parser, Pending, Request, Status, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{HOUSE, SPEC, after, converse, converse_with, is_ready, request, summary};

fn later(request: Request, minutes: i64) -> Request {
    let now = request.now.unwrap();
    request.now(now + TimeDelta::minutes(minutes))
}

fn context(value: Value) -> Context {
    serde_json::from_value(value).unwrap()
}

#[test]
fn a_context_that_has_lapsed_or_is_foreign_has_no_effect() {
    let again = after(&converse("거실 불 꺼줘"), "안방도");
    assert_eq!(HOUSE.parse(&later(again.clone(), 9)).unwrap().calls()[0].by(), ChosenBy::Context);
    let edited: Parser = SPEC.replace("부엌", "키친").parse().unwrap();
    for (parser, request) in [
        (&*HOUSE, later(again.clone(), 11)),
        (&*HOUSE, again.clone().user("joon")),
        (&*HOUSE, again.clone().channel("garage")),
        (&edited, again),
    ] {
        assert_eq!(parser.parse(&request), parser.parse(&request.clone().context(None)));
    }
}

#[test]
fn a_damaged_context_has_no_effect() {
    let whole = json!(converse("내일 아침 7시에 알람 맞춰줘").context());
    let without = HOUSE.parse(&request("undo")).unwrap();
    for (pointer, with) in [
        ("", json!("context")),
        ("/version", json!(2)),
        ("/at", json!("soon")),
        ("/done", json!({})),
        ("/done", json!(vec![&whole["done"][0]; 1000])),
        ("/done/0/command", json!("launch")),
        ("/done/0/args/0/param", json!("other")),
        ("/done/0/args/0/value", json!("x".repeat(100_000))),
        ("/done/0/params", json!({"other": 1})),
    ] {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(pointer).unwrap() = with;
        assert_eq!(HOUSE.parse(&request("undo").context(context(damaged))).unwrap(), without, "{pointer}");
    }
}

#[test]
fn neither_passes_for_the_other() {
    let done = json!(converse("현관문 열어줘 >> 네").context());
    let pending: Pending = serde_json::from_value(done).unwrap();
    assert!(!is_ready(&HOUSE.parse(&request("네").pending(pending)).unwrap()));
    let waiting = json!(converse("현관문 열어줘").pending());
    assert!(!is_ready(&HOUSE.parse(&request("한 번 더").context(context(waiting))).unwrap()));
}

#[test]
fn calls_that_are_too_large_are_not_remembered() {
    let parser: Parser =
        "{version: 1, commands: {save: {description: Save, params: {lines: {type: text, list: true}}}}}"
            .parse()
            .unwrap();
    let saved = parser.validate(&Request::tool_call("save").param("lines", vec!["x".repeat(900); 100])).unwrap();
    assert_eq!(saved.status(), Status::Ok);
    assert!(json!(saved.context().unwrap()).to_string().len() < 300);
}

#[test]
fn roles_and_confirmations_apply_afresh() {
    let mut again = after(&converse("현관문 열어줘 >> 네"), "한 번 더");
    assert_eq!(HOUSE.parse(&again).unwrap().status(), Status::Confirm);
    again.roles.clear();
    assert_eq!(HOUSE.parse(&again).unwrap().status(), Status::Denied);
}

#[test]
fn a_validated_tool_call_can_be_referred_to() {
    let mut call = request("");
    (call.text, call.command) = (None, Some("switch_light".into()));
    let done = HOUSE.validate(&call.param("room", "kitchen").param("on", true)).unwrap();
    assert_eq!(summary(&HOUSE.parse(&after(&done, "the study too")).unwrap()), "ok switch_light(on=true, room=study)");
}

#[test]
fn a_correction_names_the_call_that_it_replaces_even_after_a_yes() {
    let corrected = converse("김민수에게 3만원 보내줘 >> 네 >> 아니 5만원 >> 네");
    let params = json!({"payee": "김민수", "amount": {"amount": 30000, "currency": "KRW"}});
    assert_eq!(json!(corrected)["calls"][0]["replaces"], json!({"command": "transfer", "params": params}));
}

#[test]
fn a_pause_neither_renews_a_confirmation_nor_changes_its_id() {
    let asked = converse("현관문 열어줘");
    let paused = HOUSE.parse(&later(after(&asked, "잠시만요"), 6)).unwrap();
    assert_eq!((paused.status(), paused.pending()), (Status::Ignored, asked.pending()));
    assert!(!is_ready(&HOUSE.parse(&later(after(&paused, "네"), 12)).unwrap()));
}

#[test]
fn a_yes_releases_the_number_that_was_shown() {
    let parser: Parser =
        SPEC.replace("  set_temperature:\n", "  set_temperature:\n    confirm: true\n").parse().unwrap();
    let asked = converse_with(&parser, "거실 온도 2도 올려");
    let yes = after(&asked, "네").state("temperature", json!({"living_room": 27}));
    assert_eq!(summary(&parser.parse(&yes).unwrap()), "ok set_temperature(degrees=24, room=living_room)");
    let elsewhere = parser.parse(&after(&asked, "아니 안방")).unwrap();
    assert_eq!(summary(&elsewhere), "confirm set_temperature(degrees=22, room=bedroom)");
}

#[test]
fn a_change_counts_from_the_state_of_the_request() {
    let more =
        |state| HOUSE.parse(&after(&converse("거실 온도 24도로 맞춰줘"), "2도 올려").state("temperature", state));
    assert_eq!(
        summary(&more(json!({"living_room": 18.5})).unwrap()),
        "ok set_temperature(degrees=20.5, room=living_room)"
    );
    assert_eq!(summary(&more(json!({})).unwrap()), "missing set_temperature(room=living_room)");
}

#[test]
fn a_case_passes_on_the_context_only_with_remember() {
    let call = json!({"command": "switch_light", "params": {"room": "study", "on": false}, "replaces": true});
    let mut case =
        json!({"text": "아니 서재", "before": [{"text": "거실 불 꺼줘"}], "expect": {"status": "ok", "calls": [call]}});
    let verdict = |case: &Value| HOUSE.test(&Case::from_json(&case.to_string()).unwrap()).verdict;
    assert_ne!(verdict(&case), Verdict::Right);
    case["remember"] = true.into();
    assert_eq!(verdict(&case), Verdict::Right);
    case["expect"]["calls"][0]["replaces"] = false.into();
    assert_eq!(verdict(&case), Verdict::Wrong);
}

#[test]
fn a_typed_call_can_have_its_time() {
    #[derive(Deserialize)]
    struct Job {
        command: String,
        at: Option<String>,
    }
    let jobs: Vec<Job> = converse("10분 뒤에 거실 불 꺼줘").ready().unwrap().unwrap();
    assert_eq!((&*jobs[0].command, jobs[0].at.as_deref()), ("switch_light", Some("2027-03-10T10:10:00+09:00")));
}
