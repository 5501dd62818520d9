//! Every type of parameter with its options, from a message and from its own result.

use serde_json::{Value, json};

use super::{assert_rows, call, outcome, recorder, say};

/// The parameter, the words for its value, and the value in JSON or else the status and the problem.
const ROWS: &str = r#"
{type: number, min: 0, max: 1} | 영점육 | 0.6
{type: number, min: 0, max: 1} | 60% | 0.6
{type: number, min: 0, max: 1} | 1 | 1
{type: number, min: 0, max: 1} | 60 | invalid out_of_range
{type: number, min: 0, max: 1} | -0.1 | invalid out_of_range
{type: number, unit: "%"} | 60% | 60
{type: number, unit: cm} | 1.5미터 | 150
{type: number, unit: cm} | 3kg | invalid wrong_unit
{type: number, unit: cm, max: 2 m} | 201cm | invalid out_of_range
{type: integer} | twenty one | 21
{type: integer} | 2.5 | invalid wrong_type
{type: integer} | | missing missing
{type: integer, default: 3} | | 3
{type: integer, optional: true} | | ok
{type: integer, list: true} | 7, 3 and 5 | [7, 3, 5]
{type: boolean} | off | false
{type: choice, values: {living_room: [거실], study: []}} | 거실 | "living_room"
{type: choice, values: [living_room, study]} | living room | "living_room"
{type: choice, values: [americano, espresso]} | amercano | "americano"
{type: choice, values: [americano, espresso], fuzzy: false} | amercano | unresolved unread
{type: choice, values: {ship: [배], pear: [배]}} | 배 | ambiguous ambiguous
{type: choice, values: [red, blue], list: true} | blue and red | ["blue", "red"]
{type: text} | "Teh 3 Bears" | "Teh 3 Bears"
{type: text, max_length: 3} | "가나다라" | invalid too_long
{type: text, regex: '^[A-Z]+-\d+$'} | OPS-12 | "OPS-12"
{type: text, regex: '^[A-Z]+-\d+$'} | "ops" | invalid bad_format
{type: date} | 금요일 | "2026-12-18"
{type: date, prefer: past} | 금요일 | "2026-12-11"
{type: date} | 2월 30일 | invalid no_such_date
{type: date, min: today} | yesterday | invalid out_of_range
{type: date, max: in 30 days} | 3월 1일 | invalid out_of_range
{type: date, default: tomorrow} | | "2026-12-17"
{type: time} | 오후 세 시 반 | "15:30:00"
{type: time, max: "18:00"} | 7pm | invalid out_of_range
{type: datetime} | 내일 3시 | "2026-12-17T15:00:00+09:00"
{type: datetime, optional: true} | 내일 | missing missing
{type: datetime, default_time: "09:00"} | 내일 | "2026-12-17T09:00:00+09:00"
{type: datetime, ask_meridiem: true} | 내일 3시 | ambiguous ambiguous
{type: datetime, min: now} | 오늘 오전 9시 | invalid out_of_range
{type: interval} | 다음 주 | {"start": "2026-12-21T00:00:00+09:00", "end": "2026-12-28T00:00:00+09:00"}
{type: interval, prefer: past} | since Monday | {"start": "2026-12-14T00:00:00+09:00", "end": null}
{type: duration} | 90 minutes | "PT1H30M"
{type: duration, max: 4 hours} | 다섯 시간 | invalid out_of_range
{type: money} | $245 | {"amount": 245, "currency": "USD"}
{type: money, currency: KRW} | 35000 | {"amount": 35000, "currency": "KRW"}
{type: money, currency: KRW} | 20달러 | invalid wrong_unit
{type: money, currency: KRW, min: 1000} | 오백 원 | invalid out_of_range
{type: recurrence} | 매주 월요일 9시 | "FREQ=WEEKLY;BYDAY=MO;BYHOUR=9;BYMINUTE=0"
{type: email} | kim@example.com | "kim@example.com"
{type: url} | https://example.com/a?b=1 | "https://example.com/a?b=1"
{type: phone} | 010-1234-5678 | "+821012345678"
{type: ip} | 192.0.2.1 | "192.0.2.1"
{type: address} | 12 Elm Street | "12 Elm Street"
{type: range, of: integer} | between 2 and 5 | {"min": 2, "max": 5}
{type: object, params: {size: {type: choice, values: [small, large]}}} | large | {"size": "large"}
"#;

fn rows() -> impl Iterator<Item = [&'static str; 3]> {
    ROWS.trim().lines().map(|row| row.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn words_become_values_or_problems() {
    assert_rows(rows().map(|[param, words, expected]| {
        let message = if words.is_ascii() { format!("record {words}") } else { format!("{words} 기록해줘") };
        let expected = serde_json::from_str(expected).unwrap_or_else(|_| json!(expected));
        (format!("{param} {message}"), expected, outcome(&say(&recorder(param), &message)))
    }));
}

#[test]
fn the_value_of_a_result_is_valid_as_an_argument() {
    assert_rows(rows().filter_map(|[param, _, expected]| {
        let value: Value = serde_json::from_str(expected).ok()?;
        let actual = outcome(&call(&recorder(param), "record", json!({"value": value})));
        Some((param.to_owned(), value, actual))
    }));
}

#[test]
fn no_type_is_left_out() {
    let schema = malgwi::Spec::json_schema();
    for name in schema["definitions"]["param"]["properties"]["type"]["enum"].as_array().unwrap() {
        let start = format!("{{type: {}", name.as_str().unwrap());
        assert!(rows().any(|[param, ..]| param.split([',', '}']).next() == Some(&start)), "{name}");
    }
}
