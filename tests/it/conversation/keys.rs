//! The keys of a spec that conversations use.

use malgwi::{Parser, Spec};

use super::{SPEC, converse, converse_with, is_ready};

#[test]
fn without_its_key_nothing_runs() {
    for (key, message) in [
        ("    schedulable: true\n", "10분 뒤에 거실 불 꺼줘"),
        ("        all: true\n", "안방 빼고 불 다 꺼줘"),
        ("        all: true\n", "거실 불 켜줘 >> 불 다 꺼줘"),
        ("        groups: {upstairs: {names: [2층, 위층], values: [bedroom, study]}}\n", "위층 불 꺼줘"),
        (", current: \"state.temperature[room]\", step: 1", "거실 온도 2도 올려"),
        (", step: 10", "안방 좀 더 밝게"),
        ("    undo: cancel_alarm\n", "내일 아침 7시에 알람 맞춰줘 >> 그거 취소"),
    ] {
        let parser: Parser = SPEC.replace(key, if key.ends_with('\n') { "\n" } else { "" }).parse().unwrap();
        assert!(is_ready(&converse(message)) && !is_ready(&converse_with(&parser, message)), "{message}");
    }
}

#[test]
fn a_mistake_in_one_is_named() {
    for (right, wrong, fault) in [
        ("undo: cancel_alarm", "undo: cancel_alram", "did you mean `cancel_alarm`?"),
        ("undo: cancel_alarm", "undo: set_alarm", "cannot be its own `undo`"),
        ("state.brightness[room]", "brightness[room]", "a place in the state"),
        ("state.brightness[room]", "state.brightnes[room]", "did you mean `brightness`?"),
        ("state.brightness[room]", "state.brightness[rom]", "did you mean `room`?"),
        ("step: 10", "step: 0", "a number above 0"),
        ("values: [bedroom, study]", "values: [bedroom, attic]", "attic"),
        ("names: [2층, 위층]", "names: [서재]", "names both this group and a value"),
        ("confirm: true", "confirm: ture", "ture"),
    ] {
        let error = SPEC.replace(right, wrong).parse::<Spec>().unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn all_of_too_many_values_gives_no_call() {
    let rooms: String = (0..200).map(|number| format!("suite{number}: [], ")).collect();
    let parser: Parser = SPEC.replace("  room: {living", &format!("  room: {{{rooms}living")).parse().unwrap();
    let parsed = converse_with(&parser, "turn off all the lights");
    assert!(parsed.calls().is_empty() && parsed.reply().contains("too many"), "{parsed:?}");
}
