//! Each piece of a pattern.

use serde_json::json;

use super::{assert_rows, parser, say};

#[test]
fn each_piece_matches_what_the_reference_says() {
    let parser = parser(
        "
lexicons: {city: {seoul: [서울], busan: [부산]}}
synonyms: [[humidifier, 가습기, mister]]
rules: {go: (가다|<ride>), ride: 이동하다}
commands:
  humidify:
    patterns: ['가습기 (세게 {strong=true}|약하게 {strong=false}) [틀다]', '(mister;boost) {strong=true}']
    params: {strong: {type: boolean}}
  travel:
    patterns: ['{from}에서 {to}로 <go>']
    params: {from: {type: choice, lexicon: city}, to: {type: choice, lexicon: city}}",
    );
    let rows = [
        ("가습기 약하게 틀어줘", json!({"strong": false})),
        ("가습기 세게", json!({"strong": true})),
        ("boost the humidifier", json!({"strong": true})),
        ("humidifier boost", json!({"strong": true})),
        ("서울에서 부산으로 가줘", json!({"from": "seoul", "to": "busan"})),
        ("서울로 부산에서 이동해줘", json!({"from": "busan", "to": "seoul"})),
    ];
    assert_rows(rows.map(|(message, params)| {
        let parsed = say(&parser, message);
        let calls: Vec<_> = parsed.calls().iter().map(|call| call.params()).collect();
        (message.to_owned(), json!(["ok", [params]]), json!([parsed.status(), calls]))
    }));
}
