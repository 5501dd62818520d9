//! `normalize` changes values and typos, and nothing else.

use super::{cases, parser, path, request};

#[test]
fn writes_values_in_digits() {
    for (text, expected) in [
        ("사과  스물다섯 개랑 배 세 개!", "사과  25 개랑 배 3 개!"),
        ("삼만 오천 원만 보내줘 🙏", "35000 원만 보내줘 🙏"),
        ("Wake me in twenty-five minutes, OK?", "Wake me in 25 minutes, OK?"),
        ("the twenty-first floor", "the 21st floor"),
        ("１２개", "12개"),
    ] {
        assert_eq!(malgwi::normalize(&request(text)).unwrap().normalized, expected);
    }
}

#[test]
fn leaves_other_words_alone() {
    for text in ["만두랑 사과 좀 사 와", "no one may go in", "v1.20 at /srv/one", "half an hour", " \t\n"] {
        assert_eq!(malgwi::normalize(&request(text)).unwrap().normalized, text);
    }
}

#[test]
fn mends_the_words_of_a_spec() {
    let parser = parser(&path("examples/camera"));
    let normalized = parser.normalize(&request("Set the dog treshold to point six")).unwrap().normalized;
    assert_eq!(normalized, "Set the dog threshold to 0.6");
}

#[test]
fn a_second_time_changes_nothing() {
    for name in ["camera", "booking", "infra", "assistant"] {
        let folder = path("examples").join(name);
        let parser = parser(&folder);
        for case in cases(&folder) {
            let once = parser.normalize(&case.request).unwrap().normalized;
            assert_eq!(parser.normalize(&request(&once)).unwrap().normalized, once);
        }
    }
}
