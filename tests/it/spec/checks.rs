//! Checks, roles and channels.

use malgwi::{Parser, Request, Status};
use serde_json::json;

use super::{assert_rows, at_now, call, outcome, parser, say};

const PARAMS: &str = "
      a: {type: number, optional: true}
      b: {type: number, optional: true}
      tags: {type: choice, values: [dev, stage, prod], list: true, optional: true}
      length: {type: duration, optional: true}
      period: {type: interval, optional: true}
      price: {type: money, optional: true}";
const STATE: &str = "{limit: 5, open: [dev, stage], owners: {dev: kim}, user: {plan: pro}, word: many, lock: null}";

#[test]
fn each_form_of_check_holds_or_fails() {
    let rows = [
        ("a < b", json!({"a": 1, "b": 2}), true),
        ("a < b", json!({"a": 2, "b": 2}), false),
        ("a < b", json!({"a": 2}), true),
        ("a <= state.limit", json!({"a": 5}), true),
        ("a > state.limit", json!({"a": 5}), false),
        ("a >= 0.3", json!({"a": 0.3}), true),
        ("a != 0", json!({"a": 0}), false),
        ("a in [1, 2]", json!({"a": 3}), false),
        ("a <= state.word", json!({"a": 1}), false),
        ("tags in state.open", json!({"tags": ["dev", "stage"]}), true),
        ("tags in state.open", json!({"tags": ["dev", "prod"]}), false),
        ("tags not in state.owners", json!({"tags": ["dev"]}), false),
        ("state.user.plan == 'pro'", json!({}), true),
        ("state.lock != null", json!({}), false),
        ("length <= 2 hours", json!({"length": "120분"}), true),
        ("length <= 2 hours", json!({"length": "121분"}), false),
        ("period.end <= in 30 days", json!({"period": "next week"}), true),
        ("period.start >= now", json!({"period": "last week"}), false),
        ("price.currency == usd", json!({"price": "$3"}), true),
        ("price.amount < 3", json!({"price": "$3"}), false),
    ];
    assert_rows(rows.map(|(check, params, holds)| {
        let command = format!("  run:\n    description: Run\n    checks: [\"{check}\"]\n    params:{PARAMS}");
        let actual = outcome(&call(&parser(&format!("state: {STATE}\ncommands:\n{command}")), "run", params.clone()));
        (format!("{check} {params}"), json!(if holds { "ok" } else { "invalid check_failed" }), actual)
    }));
}

fn bank() -> Parser {
    parser(
        "
state: {balance: 100}
commands:
  withdraw:
    patterns: ['withdraw {amount}']
    params: {amount: {type: money, currency: USD}}
    checks: [{that: sum(amount) <= state.balance, else: 'You have only {state.balance}.'}]
  freeze: {examples: [freeze the account], roles: [owner, admin], confirm: true}
  ticket: {description: Ask a clerk for anything else, free_text: true}
channels:
  desk: {commands: [withdraw], default: ticket}
  office: {commands: [freeze]}",
    )
}

#[test]
fn a_sum_spans_the_calls_of_a_message() {
    assert_eq!(say(&bank(), "withdraw $60 and withdraw $40").status(), Status::Ok);
    let parsed = say(&bank(), "withdraw $60 and withdraw $41");
    assert_eq!((parsed.status(), parsed.reply()), (Status::Invalid, "You have only 100. Please try again."));
}

#[test]
fn the_state_of_a_request_replaces_that_of_the_spec() {
    assert_eq!(bank().parse(&Request::new("withdraw $500").state("balance", 500)).unwrap().status(), Status::Ok);
}

#[test]
fn one_of_the_roles_is_needed_on_every_turn() {
    let (parser, request) = (bank(), at_now(Request::new("freeze the account")));
    let denied = parser.parse(&request.clone().role("clerk")).unwrap();
    assert_eq!((denied.status(), denied.pending()), (Status::Denied, None));
    assert_eq!(call(&parser, "freeze", json!({})).status(), Status::Denied);

    let yes = at_now(Request::new("yes").pending(parser.parse(&request.role("admin")).unwrap().pending()));
    assert_eq!(parser.parse(&yes).unwrap().status(), Status::Denied);
    assert_eq!(parser.parse(&yes.clone().role("owner")).unwrap().status(), Status::Ok);
    assert_ne!(parser.parse(&yes.role("owner").user("another")).unwrap().status(), Status::Ok);
}

#[test]
fn a_denied_call_stops_the_whole_message() {
    let parsed = say(&bank(), "withdraw $5 and freeze the account");
    assert_eq!((parsed.status(), parsed.calls()[0].status()), (Status::Denied, Status::Ok));
    assert_eq!(parsed.ready::<serde_json::Value>().unwrap(), None);
}

#[test]
fn a_channel_offers_only_its_commands() {
    let parser = bank();
    let rows = [
        ("desk", "withdraw $5", json!(["ok", ["withdraw"]])),
        ("desk", "please print my statement", json!(["ok", ["ticket"]])),
        ("desk", "don't withdraw $5", json!(["ignored", []])),
        ("desk", "thanks", json!(["ignored", []])),
        ("office", "please withdraw $5", json!(["unresolved", []])),
        ("lobby", "withdraw $5", json!(["ignored", []])),
    ];
    assert_rows(rows.map(|(channel, text, expected)| {
        let parsed = parser.parse(&Request::new(text).channel(channel)).unwrap();
        let commands: Vec<_> = parsed.calls().iter().map(|call| call.command()).collect();
        (format!("{channel} {text}"), expected, json!([parsed.status(), commands]))
    }));
    let elsewhere = Request::tool_call("withdraw").param("amount", 5).channel("office");
    assert_eq!(parser.validate(&elsewhere).unwrap().status(), Status::Denied);
}

const CONTACT: &str = "
locale: ko-KR
commands:
  enrol:
    patterns: ['가입하다 [{phone}] [{email}]', 'sign up [{phone}] [{email}]']
    params:
      phone: {type: phone, optional: true}
      email: {type: email, optional: true}
    checks:
      - any(phone, email)";

#[test]
fn any_asks_for_one_of_its_parameters_and_takes_either() {
    let parser = parser(CONTACT);
    let asked = say(&parser, "sign up");
    assert_eq!((asked.status(), asked.reply()), (Status::Missing, "Please tell me the phone or the email."));
    assert_eq!(asked.calls()[0].problems()[0].options, ["phone", "email"]);
    for (answer, params) in
        [("010-2345-6789", json!({"phone": "+821023456789"})), ("ara@example.com", json!({"email": "ara@example.com"}))]
    {
        let answered = parser.parse(&at_now(Request::new(answer).pending(asked.pending()))).unwrap();
        assert_eq!((answered.status(), json!(answered.calls()[0].params())), (Status::Ok, params));
    }
    assert_eq!(outcome(&call(&parser, "enrol", json!({"phone": null, "email": " "}))), "missing missing");
    assert_eq!(outcome(&call(&parser, "enrol", json!({"email": "ara at"}))), "invalid bad_format");

    let worded =
        self::parser(&CONTACT.replace("any(phone, email)", "{that: 'any(phone, email)', else: 연락처를 남겨 주세요.}"));
    assert_eq!(say(&worded, "가입해줘").reply(), "연락처를 남겨 주세요.");
}

#[test]
fn a_faulty_any_is_refused() {
    for (old, new, told) in [
        ("phone, email)", "phone)", "two parameters"),
        ("phone, email)", "phone, emial)", "did you mean `email`?"),
        ("phone, optional: true", "phone", "cannot fail"),
        ("\n      - any(phone, email)", " [any(phone, email)]", "quote it"),
    ] {
        let error = format!("version: 1{}", CONTACT.replace(old, new)).parse::<Parser>().unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
}
