//! The `address` type.

use malgwi::{Request, Status};
use serde_json::json;

use super::{assert_rows, at_now, call, outcome, recorder, say};

const ADDRESSES: [&str; 4] = [
    "경기도 성남시 분당구 정자일로 95 3층",
    "세종대로23길 47, 101동 1502호",
    "742 Evergreen Terrace, Springfield, OR 97477",
    "12 elm st apt 4B",
];

#[test]
fn an_address_is_the_users_own_characters() {
    let recorder = recorder("{type: address}");
    assert_rows(ADDRESSES.map(|address| {
        let text =
            if address.is_ascii() { format!("record {address} please") } else { format!("{address} 기록해줘") };
        let read = outcome(&say(&recorder, &text));
        (text, json!(address), read)
    }));
    assert_ne!(say(&recorder, "우리 집 기록해줘").status(), Status::Ok);
    assert_eq!(outcome(&call(&recorder, "record", json!({"value": "my office"}))), "invalid bad_format");
}

#[test]
fn an_address_reaches_neither_a_prompt_nor_the_log() {
    let recorder = recorder("{type: boolean}");
    for (address, telltale) in ADDRESSES.into_iter().zip(["정자일로", "세종대로", "Evergreen", "elm"]) {
        let request = at_now(Request::new(format!("frobnicate {address}")));
        let parsed = recorder.parse(&request).unwrap();
        for shown in [parsed.questions()[0].prompt().to_owned(), recorder.log_entry(&request, &parsed).to_string()] {
            assert!(shown.contains("frobnicate") && !shown.contains(telltale), "{shown}");
        }
    }
}
