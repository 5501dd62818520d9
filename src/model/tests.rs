use super::*;
use crate::lang::{Force, Order};

const MUSIC: &str = "
version: 1
commands:
  play:
    examples: ['play [Low Tide](title) by [Mira Vale](artist)', 'play [Glass](title) by [Oren](artist)', 'play [Rust](title)']
    params: {title: {type: text}, artist: {type: text, optional: true}}
  now_playing: {examples: ['what is playing?', 'which song is this?']}
";

fn model() -> Model {
    Model::new(MUSIC.parse().unwrap())
}

#[test]
fn examples_show_what_stands_beside_a_value_and_in_which_order() {
    let model = model();
    let (play, by) = (&model.commands[0], model.words_of("by")[0].form.lemma);
    let [title, artist] = [&play.slots[0], &play.slots[1]];
    assert_eq!(play.counts.of(Event::Beside(artist.id(Order::HeadFirst), Side::Left, by)), 2.0);
    assert_eq!(play.counts.of(Event::Beside(title.id(Order::HeadFirst), Side::Left, by)), 0.0);
    assert!(
        play.counts.has(Event::Before(title.key, artist.key)) && !play.counts.has(Event::Before(artist.key, title.key))
    );
    assert_eq!((title.sentences, artist.sentences), (3.0, 2.0));
}

#[test]
fn a_place_whose_words_all_differ_takes_new_ones_more_readily() {
    let model = model();
    let (play, chance) = (&model.commands[0], model.pooled.chance(0.0));
    let title = play.slots[0].id(Order::HeadFirst);
    assert!(play.counts.lift(Some(title), 0.0, chance) > play.counts.lift(None, 0.0, chance) + 1.0);
}

#[test]
fn only_a_command_that_is_shown_with_questions_is_a_query() {
    let model = model();
    assert_eq!([model.commands[0].is_query, model.commands[1].is_query], [false, true]);
    assert_eq!(model.commands[1].shows(Force::Question), 2.0);
}

#[test]
fn an_example_is_found_again_in_any_case() {
    let model = model();
    assert_eq!(model.examples_like(&Text::new("Play Rust.")).collect::<Vec<_>>(), [(0, 2)]);
    assert_eq!(model.examples_like(&Text::new("play dust")).count(), 0);
}
