use super::*;
use crate::value::Locale;
use crate::words::{Source, Vocabulary};

fn with_words<T>(said: &str, act: impl FnOnce(&Text, &[&Word]) -> T) -> T {
    let (text, locale, vocabulary) = (Text::new(said), Locale::of_script(said), Vocabulary::new(&[]));
    let words = Source::new(&text, locale, &vocabulary).words_with(&crate::value::scan(&text, locale));
    act(&text, &words.iter().collect::<Vec<_>>())
}

#[test]
fn both_languages_have_the_same_forces() {
    for (force, clauses) in [
        (Force::Request, ["문 열어줘", "please open the door"]),
        (Force::Forbidden, ["문 열지 마", "don't open the door"]),
        (Force::Forbidden, ["문 열지 말기", "never open the door"]),
        (Force::Negated, ["문이 안 열려", "it won't open"]),
        (Force::Past, ["문 열었어", "I opened the door"]),
        (Force::Conditional, ["문 열면", "if you open the door"]),
        (Force::Question, ["문 언제 열어?", "when does the door open"]),
        (Force::Remark, ["문 닫더라", "the timer starts the fan"]),
        (Force::Intent, ["문 열게요", "I'll open the door"]),
    ] {
        for clause in clauses {
            assert_eq!(with_words(clause, |_, words| of(words.iter().copied()).force(words)), force, "{clause}");
        }
    }
}

#[test]
fn the_head_is_the_word_that_says_what_to_do() {
    for (clause, head) in
        [("예약 취소 좀 해줘", "취소"), ("could you cancel the order", "cancel"), ("kitchen light off", "off")]
    {
        let found = with_words(clause, |text, words| {
            of(words.iter().copied()).head(text, words).map(|own| text.str(words[own.at].stem).to_owned())
        });
        assert_eq!(found.as_deref(), Some(head), "{clause}");
    }
}

#[test]
fn a_particle_and_a_preposition_give_the_same_case() {
    for (phrase, at, marks) in [
        ("학교로", 0, Marks::TO),
        ("to the school", 2, Marks::TO),
        ("학교부터", 0, Marks::FROM),
        ("from school", 1, Marks::FROM),
    ] {
        assert_eq!(with_words(phrase, |_, words| case(words, at..at + 1)), marks, "{phrase}");
    }
}

#[test]
fn a_text_ends_before_its_particle() {
    for (word, text) in [("회의록을", "회의록"), ("늦는다고", "늦는다"), ("학교요", "학교"), ("노동요", "노동요")]
    {
        let kept = with_words(word, |own, words| {
            let last = words[words.len() - 1];
            own.str(crate::text::Span::new(0, of_word(last).text_end(own, last, TextEnding::default()))).to_owned()
        });
        assert_eq!(kept, text);
    }
}
