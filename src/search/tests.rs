use super::feature::{self, FEATURES};
use super::*;

const SPEC: &str = "
version: 1
lexicons:
  room: {kitchen: [주방], bedroom: [안방]}
commands:
  play:
    examples:
      - play [Low Tide](title) by [Mira Vale](artist)
      - play [Glass](title) in the [kitchen](room)
      - play [Paper Moon](title) by [Oren](artist) in the [bedroom](room)
    params: {title: {type: text}, artist: {type: text, optional: true}, room: {type: choice, lexicon: room, optional: true}}
  brightness:
    examples: ['set the [kitchen](room) brightness to [40](level)', '[안방](room) 밝기 [70](level)으로 맞춰줘']
    params: {room: {type: choice, lexicon: room}, level: {type: integer}}
";

pub(crate) fn with_readings<T>(spec: &str, said: &str, act: impl FnOnce(&Scene, &[Whole]) -> T) -> T {
    let (model, request, cuts) = (Model::new(spec.parse().unwrap()), Request::new(said), Cuts::default());
    let scene = Scene::new(&model, &BUILT_IN, &request, Locale::of_script(said)).unwrap();
    act(&scene, &scene.read(said, &cuts))
}

fn best(said: &str) -> Vec<String> {
    with_readings(SPEC, said, |scene, wholes| {
        let values = |reading: &Reading| {
            let params = &scene.model.spec.commands[reading.command].params;
            let value =
                |offer: &Offer| format!("{}={}", params[offer.param].name, reading.passage.text().str(offer.span));
            reading.offers.iter().map(value).collect::<Vec<_>>().join(" ")
        };
        wholes[0].readings().map(values).collect()
    })
}

#[test]
fn texts_get_their_borders_from_the_examples() {
    assert_eq!(best("play Down by the Water by Ada Finch"), ["title=Down by the Water artist=Ada Finch"]);
    assert_eq!(best("play Long Road in the bedroom"), ["title=Long Road room=bedroom"]);
}

#[test]
fn a_clause_without_a_verb_borrows_one() {
    assert_eq!(best("주방 밝기 10, 안방 밝기 20으로 맞춰줘"), ["room=주방 level=10", "room=안방 level=20"]);
}

#[test]
fn a_typo_is_mended_where_that_explains_more() {
    assert_eq!(best("set the kitchen brihgtness to 15"), ["room=kitchen level=15"]);
}

#[test]
fn a_score_is_the_sum_of_its_weighted_features() {
    with_readings(SPEC, "play Long Road and set the kitchen brightness to 5", |scene, wholes| {
        assert!(wholes.len() > 1 && wholes.is_sorted_by(|a, b| a.score >= b.score));
        for whole in wholes {
            assert!((whole.features().dot(&scene.weights.rank) - whole.score).abs() < 1e-3);
        }
    });
}

#[test]
fn the_table_has_each_feature_and_no_other() {
    let rows = include_str!("weights.tsv").lines().filter(|row| !row.starts_with('#'));
    let names: Vec<&str> = rows.filter_map(|row| row.split('\t').next()).collect();
    assert_eq!(names, (0..FEATURES).map(feature::name).collect::<Vec<_>>());
}
