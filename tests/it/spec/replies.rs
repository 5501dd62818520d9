//! What the user is told.

use malgwi::{Parser, Request};
use serde_json::json;

use super::{assert_rows, parser, recorder, say};

fn echo(reply: &str) -> Parser {
    parser(&format!(
        "commands: {{echo: {{patterns: ['echo {{word}}'], params: {{word: {{type: text}}}}, reply: {reply}}}}}"
    ))
}

#[test]
fn a_particle_fits_the_sound_of_the_value() {
    let parser = echo("'{word}은(는)|{word}이(가)|{word}을(를)|{word}과(와)|{word}(으)로|{word}(이)라고'");
    let rows = [
        ("는|가|를|와|로|라고", "나무 2 0.5 60% 3km API server"),
        ("은|이|을|과|으로|이라고", "부산 3 10 0.6 5kg VPN team"),
        ("은|이|을|과|로|이라고", "서울 1 8 0.7 URL table"),
    ];
    assert_rows(rows.iter().flat_map(|(particles, words)| {
        words.split(' ').map(|word| {
            let reply = parser.validate(&Request::tool_call("echo").param("word", word)).unwrap().reply().to_owned();
            (word.to_owned(), json!(*particles), json!(reply.replace(word, "")))
        })
    }));
}

#[test]
fn the_words_of_a_user_are_not_filled_in_or_resolved() {
    let parsed = say(&echo("'<{word}>'"), "echo \"{word} 책은(는) {1}\"");
    assert_eq!(parsed.reply(), "<{word} 책은(는) {1}>");
}

#[test]
fn hangul_in_a_text_value_does_not_make_the_reply_korean() {
    let parser = echo("{ko: 네, en: Done}");
    assert_eq!([say(&parser, "echo \"안녕\"").reply(), say(&parser, "\"hi\" echo 해줘").reply()], ["Done", "네"]);
}

#[test]
fn the_options_of_a_question_differ() {
    let districts = "{busan: [동구, 부산 동구], daegu: [동구, 대구 동구], ilsan: [서구]}";
    let rows = [
        (districts, "동구 기록해줘", "부산 동구, 대구 동구 중"),
        (districts, "기록해줘", "부산 동구, 대구 동구, 서구"),
        ("{a1: [동구], a2: [동구]}", "동구 기록해줘", "a1, a2 중"),
        ("{daegu: [동구, 대구 동구], 동구: []}", "기록해줘", "대구 동구, 동구"),
        ("[east_gate, east gate]", "record", "east_gate or east gate"),
    ];
    for (values, text, options) in rows {
        let parsed = say(&recorder(&format!("{{type: choice, values: {values}}}")), text);
        assert!(parsed.reply().contains(options), "{text}: {}", parsed.reply());
    }
    let twins = parser("commands: {halt: {title: Stop, patterns: [stop]}, pause: {title: Stop, patterns: [stop]}}");
    assert!(say(&twins, "stop").reply().ends_with("(1) halt (2) pause"));
}

#[test]
fn an_option_is_picked_as_it_was_shown() {
    let parser = recorder("{type: choice, values: {busan: [동구, 부산 동구], daegu: [동구, 대구 동구], c3: [동구]}}");
    let pending = say(&parser, "동구 기록해줘").pending().unwrap().clone();
    assert_rows([("대구 동구", "daegu"), ("c3", "c3"), ("첫 번째", "busan")].map(|(answer, value)| {
        let parsed = parser.parse(&super::at_now(Request::new(answer).pending(pending.clone()))).unwrap();
        (answer.to_owned(), json!(value), super::outcome(&parsed))
    }));
}

#[test]
fn a_problem_is_told_in_the_language_of_the_message() {
    let level = "{type: integer, min: 1, max: 10, names: [밝기, brightness]}";
    let rows = [
        (level, "기록해줘", "밝기를 알려 주세요."),
        (level, "record", "Please tell me the brightness."),
        (level, "11 기록해줘", "밝기는 1에서 10 사이여야 합니다. 다시 말씀해 주세요."),
        (level, "record 11", "The brightness must be between 1 and 10. Please try again."),
        (level, "2.5 기록해줘", "밝기에는 소수점을 쓸 수 없습니다. 다시 말씀해 주세요."),
        ("{type: integer, ask: {ko: 몇으로 할까요}}", "기록해줘", "몇으로 할까요"),
        (
            "{type: money, currency: KRW, min: 1000}",
            "500원 기록해줘",
            "금액은 1,000원 이상이어야 합니다. 다시 말씀해 주세요.",
        ),
        (
            "{type: duration, max: 90 minutes}",
            "record 2 hours",
            "The value must be at most 1 hour 30 minutes. Please try again.",
        ),
    ];
    assert_rows(rows.map(|(param, message, expected)| {
        (format!("{param} {message}"), json!(expected), json!(say(&recorder(param), message).reply()))
    }));
}

#[test]
fn a_confirmation_restates_every_value() {
    let parser = parser(
        "
commands:
  book:
    patterns: ['{room} {start} 예약하다']
    params: {room: {type: choice, values: {hall: [강당]}}, start: {type: datetime}, length: {type: duration, default: 1h}}
    confirm: true",
    );
    let parsed = say(&parser, "강당 내일 3시 예약해줘");
    for part in ["강당", "12월 17일", "오후 3시", "1시간", "진행할까요?"] {
        assert!(parsed.reply().contains(part), "{}", parsed.reply());
    }
}
