//! What the user is told.

use malgwi::Parser;

use super::{HOUSE, SPEC, after, converse};

#[test]
fn replies_are_in_the_users_words() {
    for (turns, reply) in [
        ("현관문 열어줘", "다음 내용으로 진행할까요? 현관문 열기"),
        ("unlock the front door", "Unlocking the door. Shall I go ahead?"),
        ("김민수에게 3만원 보내줘", "다음 내용으로 진행할까요? 송금: 받는 분 김민수, 금액 30,000원"),
        ("send 30000 won to 김민수", "Transfer: payee 김민수, amount 30,000 won. Shall I go ahead?"),
        ("배송지를 부산 중구 중앙대로 26으로 변경해 주세요", "배송지를 부산 중구 중앙대로 26으로 바꿀까요?"),
        ("불 꺼줘 >> 베란다", "\"베란다\"는 목록에 없습니다. 방을 골라 주세요: 거실, 안방, 주방, 서재"),
        ("unlock the front door >> hold on", "Take your time. Unlocking the door. Shall I go ahead?"),
        ("박서준한테 전화 걸어줘 >> undo that", "I can't undo that."),
        ("yes", "Nothing is waiting for a yes. What would you like me to do?"),
        ("거실 불 꺼줘 >> 👍", ""),
    ] {
        assert_eq!(converse(turns).reply(), reply);
    }
}

#[test]
fn a_message_with_no_letters_is_answered_in_the_language_so_far() {
    assert!(converse("set the bedroom to 22 degrees >> no, 99 >> 98").reply().starts_with("The temperature must"));
    assert!(converse("안방 온도 맞춰줘 >> 99").reply().starts_with("온도는"));
    assert!(converse("👍").reply().starts_with("지금은"));
}

#[test]
fn a_sentence_or_an_insult_is_not_quoted_back() {
    for (message, word) in
        [("turn off the shitty kitchen light", "shit"), ("거실 불 꺼줘 그리고 너 같은 고물은 당장 내다 버려", "고물")]
    {
        let parsed = converse(message);
        assert!(!parsed.reply().contains(word), "{parsed:?}");
    }
    assert!(converse("turn off the zorbly kitchen light").reply().contains("\"zorbly\""));
}

#[test]
fn a_yes_after_the_spec_has_changed_is_told_so() {
    let edited: Parser = SPEC.replace("부엌", "키친").parse().unwrap();
    let yes = after(&converse("unlock the front door"), "yes");
    assert!(edited.parse(&yes).unwrap().reply().starts_with("Something has changed"));
    assert_eq!(HOUSE.parse(&yes).unwrap().reply(), "");
}
