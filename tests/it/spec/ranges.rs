//! The `range` type, and pairs of parameters that are the ends of one.

use malgwi::Status;
use serde_json::json;

use super::{assert_rows, call, outcome, parser, recorder, say};

#[test]
fn a_range_takes_what_is_said_as_one() {
    let won = |amount: i32| json!({"amount": amount, "currency": "KRW"});
    let (money, count) = ("{type: range, of: money, currency: KRW}", "{type: range, of: integer, max: 10}");
    assert_eq!(say(&recorder(money), "10만원짜리 기록해줘").status(), Status::Unresolved);
    let rows = [
        (money, "10만원 이상 20만원 이하 기록해줘", json!({"min": won(100_000), "max": won(200_000)})),
        (money, "3만원대 기록해줘", json!({"min": won(30_000), "max": won(40_000)})),
        (money, "record at least 500 won", json!({"min": won(500), "max": null})),
        (money, "record between 20 and 50 dollars", json!("invalid wrong_unit")),
        (count, "record fewer than 5", json!({"min": null, "max": 4})),
        (count, "record between 2 and 50", json!("invalid out_of_range")),
    ];
    assert_rows(rows.map(|(param, text, expected)| (text.to_owned(), expected, outcome(&say(&recorder(param), text)))));
}

#[test]
fn a_range_in_a_tool_call_is_checked() {
    let recorder = recorder("{type: range, of: number}");
    let rows = [
        (json!({"max": 2.5}), json!({"min": null, "max": 2.5})),
        (json!("between 1 and 2"), json!({"min": 1, "max": 2})),
        (json!({"min": 3, "max": 2}), json!("invalid out_of_range")),
        (json!({"min": 1, "to": 2}), json!("invalid wrong_type")),
        (json!({}), json!("missing missing")),
        (json!(3), json!("invalid wrong_type")),
    ];
    assert_rows(rows.map(|(value, expected)| {
        (value.to_string(), expected, outcome(&call(&recorder, "record", json!({"value": value}))))
    }));
}

#[test]
fn an_example_shows_the_ends_of_a_pair_whatever_their_order_and_names() {
    let flats = parser(
        "commands: {flats: {examples: ['show flats between [300](floor) and [500](ceiling)'],
         params: {ceiling: {type: number, optional: true}, floor: {type: number, optional: true}}}}",
    );
    let rows = [
        ("show flats between 700 and 900", json!({"ceiling": 900, "floor": 700})),
        ("show flats under 900", json!({"ceiling": 900})),
        ("show flats over 700", json!({"floor": 700})),
    ];
    assert_rows(rows.map(|(text, expected)| (text.to_owned(), expected, json!(say(&flats, text).calls()[0].params()))));
}
