//! One test for each kind of fault that fuzzing has found.

use malgwi::{Parser, ProblemCode, Request, Status};
use serde_json::json;

#[test]
fn values_in_one_slack_link_do_not_overlap() {
    let spans = |message: &str| {
        let values = malgwi::extract(&Request::new(message)).unwrap().values;
        values.into_iter().map(|found| (found.start, found.end)).collect::<Vec<_>>()
    };
    assert_eq!(spans("<tel:12 example.com|a>"), [(0, 7), (8, 22)]);
    assert_eq!(spans("<mailto:kim@example.com|Kim>"), [(0, 28)]);
}

#[test]
fn normalizing_never_runs_two_numbers_together() {
    let normalized = |message: &str| malgwi::normalize(&Request::new(message)).unwrap().normalized;
    for message in ["1삼십", "삼만삼만 원", "삼만삼만삼만삼만", "삼백,오백", "twenty,five hundred"] {
        assert_eq!(normalized(message), message);
    }
    assert_eq!(normalized("삼백, 오백이 맞아. 세시삼십분"), "300, 500이 맞아. 3시30분");
}

#[test]
fn a_year_that_rfc_3339_cannot_write_is_refused() {
    let parser: Parser = "
version: 1
timezone: Asia/Seoul
commands:
  plan:
    description: Plan
    params:
      day: {type: date, optional: true}
      at: {type: datetime, optional: true}
      period: {type: interval, optional: true}
"
    .parse()
    .unwrap();
    for (param, value) in [
        ("day", json!("+262142-12-31")),
        ("at", json!("9999-12-31T23:00:00Z")),
        ("period", json!({"end": "-262142-01-01T00:00:00"})),
    ] {
        let parsed = parser.validate(&Request::tool_call("plan").param(param, value)).unwrap();
        assert_eq!(parsed.status(), Status::Invalid, "{param}");
        assert_eq!(parsed.calls()[0].problems()[0].code, ProblemCode::NoSuchDate);
    }
}

#[test]
fn a_spec_may_have_any_number_of_comment_lines_in_a_row() {
    let comments = "  # - an example that is no longer wanted\n".repeat(200);
    let source = format!("version: 1\ncommands:\n{comments}  greet:\n    examples:\n{comments}      - wave at me");
    let parsed = source.parse::<Parser>().unwrap().parse(&Request::new("wave at me")).unwrap();
    assert_eq!(parsed.status(), Status::Ok);
}

#[test]
fn normalizing_twice_changes_nothing_however_many_typos_there_are() {
    let normalized = |text: &str| malgwi::normalize(&Request::new(text)).unwrap().normalized;
    assert_eq!(normalized(&"10 secnods, ".repeat(896)), "10 seconds, ".repeat(896));
    let hopeless = "10 secnods, ".repeat(897);
    assert_eq!(normalized(&hopeless), hopeless);
}

#[test]
fn a_number_in_a_check_is_never_taken_for_a_parameter() {
    for (name, bound) in [("0", json!(0.5)), ("5", json!(5))] {
        let properties = json!({name: {"type": "number"}, "price": {"type": "number", "exclusiveMinimum": bound}});
        let tool = json!({"name": "order", "input_schema": {"type": "object", "properties": properties}});
        let spec = malgwi::import(&tool.to_string()).unwrap().spec;
        let parser: Parser = spec.parse().unwrap();
        let status = |price| {
            let call = Request::tool_call("order").param(name, json!(100)).param("price", price);
            parser.validate(&call).unwrap().status()
        };
        assert_eq!((status(bound), status(json!(6))), (Status::Invalid, Status::Ok), "{spec}");
    }
}

#[test]
fn an_empty_list_in_the_state_passes_for_no_value() {
    for (check, held, expected) in [
        ("state.held == false", json!([]), Status::Invalid),
        ("state.held >= amount", json!([]), Status::Invalid),
        ("state.held >= amount", json!([5, 6]), Status::Ok),
        ("state.held != amount", json!([]), Status::Ok),
        ("state.held not in [1, 2]", json!([]), Status::Ok),
        ("state.held != []", json!([]), Status::Invalid),
        ("state.held != []", json!([1]), Status::Ok),
        ("state.held == []", json!([]), Status::Ok),
        ("state.held == [1, 2]", json!([]), Status::Invalid),
        ("state.held == [1, 2]", json!([1]), Status::Invalid),
        ("state.held == [1, 2]", json!([2, 1]), Status::Ok),
        ("state.held != [1, 2]", json!([1]), Status::Ok),
        ("state.held != [1, 2]", json!(["many"]), Status::Invalid),
    ] {
        let command =
            format!("{{patterns: ['pay {{amount}}'], params: {{amount: {{type: number}}}}, checks: ['{check}']}}");
        let spec = format!("version: 1\nstate: {{held: {held}}}\ncommands: {{pay: {command}}}");
        let parsed = spec.parse::<Parser>().unwrap().parse(&Request::new("pay 5")).unwrap();
        assert_eq!(parsed.status(), expected, "{check} with {held}");
    }
}
