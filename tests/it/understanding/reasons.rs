//! What a result says besides its calls.

use malgwi::{Parser, Reason, Status};

use super::{parser, path, request};

#[test]
fn a_result_says_why_nothing_is_ready() {
    let camera = parser(&path("examples/camera"));
    for (text, reason) in [
        ("thanks!", Reason::Chatter),
        ("don't start monitoring", Reason::Forbidden),
        ("add the truck. never mind", Reason::Retracted),
        ("트럭 추가하래", Reason::Reported),
        ("I added the truck", Reason::Past),
        ("비 오면 모니터링 시작해줘", Reason::Conditional),
        ("please order a pizza", Reason::OutOfScope),
        ("타겟에 굴착기 추가해줘", Reason::Unread),
    ] {
        assert_eq!(camera.parse(&request(text)).unwrap().reason(), Some(reason), "{text}");
    }
    assert_eq!(camera.parse(&request("add the truck")).unwrap().reason(), None);
}

#[test]
fn a_clause_that_is_passed_over_is_listed() {
    let parsed = parser(&path("examples/camera")).parse(&request("The yard is so busy. Please add the truck")).unwrap();
    let asides: Vec<_> = parsed.asides().iter().map(|aside| aside.text.as_str()).collect();
    assert_eq!((parsed.status(), asides), (Status::Ok, vec!["The yard is so busy"]));
}

#[test]
fn a_call_below_its_commands_confidence_is_unsure() {
    let with = |confidence: f64| {
        let command = format!("{{confidence: {confidence}, examples: [lock the front door]}}");
        format!("{{version: 1, commands: {{lock: {command}}}}}").parse::<Parser>().unwrap()
    };
    let parsed = with(1.0).parse(&request("could you lock that front door")).unwrap();
    assert_eq!((parsed.status(), parsed.reason()), (Status::Unresolved, Some(Reason::Unsure)));
    assert!(!parsed.questions().is_empty());
    assert_eq!(with(0.5).parse(&request("could you lock that front door")).unwrap().status(), Status::Ok);
    assert_eq!(with(1.0).parse(&request("lock the front door")).unwrap().calls()[0].confidence(), 1.0);
}

#[test]
fn a_replayed_yes_releases_a_call_with_the_same_id() {
    let booking = parser(&path("examples/booking"));
    let id = |text: &str| {
        let waiting = booking.parse(&request(text)).unwrap();
        assert_eq!(waiting.calls()[0].id(), None);
        booking.parse(&request("네").pending(waiting.pending())).unwrap().calls()[0].id().unwrap().to_owned()
    };
    assert_eq!(id("내일 3시 회의실 예약해줘"), id("내일 3시 회의실 예약해줘"));
    assert_ne!(id("내일 3시 회의실 예약해줘"), id("내일 4시 회의실 예약해줘"));
}
