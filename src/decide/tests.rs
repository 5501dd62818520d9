use super::*;
use crate::search::tests::with_readings;

const SPEC: &str = "
version: 1
lexicons:
  room: {kitchen: [주방], bedroom: [안방]}
commands:
  heat:
    examples: ['set the [kitchen](room) temperature to [21](degrees)', '[안방](room) 온도 [23](degrees)으로 맞춰줘']
    params: {room: {type: choice, lexicon: room}, degrees: {type: number}}
  lock: {examples: [lock the door, 문 잠가줘]}
";

fn vetoes(said: &str) -> Vec<Veto> {
    with_readings(SPEC, said, |scene, wholes| {
        decide(scene, wholes).verdicts.iter().flat_map(|verdict| &verdict.objections).map(|own| own.veto).collect()
    })
}

#[test]
fn each_veto_names_its_cause() {
    for (said, veto) in [
        ("don't lock the door", Veto::Unasked(Force::Forbidden)),
        ("문 잠갔어", Veto::Unasked(Force::Past)),
        ("lock the door. never mind", Veto::Withheld(Force::Retracted)),
        ("비 오면 문 잠가줘", Veto::Withheld(Force::Conditional)),
        ("lock the door in ten minutes", Veto::Scheduled),
        ("set the kitchen temperature 2 higher", Veto::Relative),
        ("lock the door zorbly", Veto::Unread),
    ] {
        assert!(vetoes(said).contains(&veto), "{said}: {:?}", vetoes(said));
    }
}

#[test]
fn a_story_is_no_objection() {
    for said in ["I'm going to bed, so please lock the door", "바람이 너무 세네요. 문 잠가 주세요"] {
        assert_eq!(vetoes(said), [], "{said}");
    }
}

#[test]
fn only_the_authors_own_words_are_certain() {
    let confidence = |said| with_readings(SPEC, said, |scene, wholes| decide(scene, wholes).drafts[0].confidence);
    assert_eq!(confidence("lock the door"), 1.0);
    assert!((0.9..1.0).contains(&confidence("could you lock my door please")));
}

#[test]
fn odds_are_shares_of_all_readings() {
    with_readings(SPEC, "set the bedroom temperature to 19", |_, wholes| {
        let odds = Odds::of(wholes);
        assert!(0.5 < odds.outcome && odds.outcome <= odds.command && odds.command <= 1.0, "{odds:?}");
    });
}
