//! Gives English words what Korean ones carry with them: their case, and the whole of their verb.

use super::meaning::{DICTIONARY, unpack};
use super::{Class, Function, Marks, Senses, Sort, Word};
use crate::lexicon::key::key;
use crate::text::Text;

/// The most words between a verb and its particle: "turn the big kitchen light off".
const PARTICLE_REACH: usize = 6;

/// Verbs that leave the meaning to their object.
const EMPTY_VERBS: [&str; 7] = ["put", "place", "issue", "make", "do", "perform", "run"];

/// Before a value, they make it a bound.
const BOUNDS: [&str; 2] = ["under", "over"];

pub(super) fn attach(text: &Text, words: &mut [Word]) {
    if words.iter().all(|word| word.is_korean) {
        return;
    }
    for at in 0..words.len() {
        join_particle(text, words, at);
        promote_noun(text, words, at);
        if text.str(words[at].stem).eq_ignore_ascii_case("s") && at > 0 && is_apostrophe(text, &words[at - 1]) {
            // "The light's off" tells, and "Sam's light" does not.
            let is_last = words.get(at + 2).is_none_or(|later| !later.is_content());
            let is_told = |next: &Word| {
                let describes = next.is_a(Sort::Quality) || next.has(Marks::PAST | Marks::GERUND);
                next.does(Function::ADVERB_PARTICLE | Function::NOT) || is_last && describes && !next.is_a(Sort::Thing)
            };
            let function = if words.get(at + 1).is_some_and(is_told) { Function::AUXILIARY } else { Function::FILLER };
            words[at] = Word { function, ..Word::at(words[at].span) };
            words[at - 1].function |= function;
        }
        join_let_know(text, words, at);
        if at > 0 && is_one_of(text, &words[at], &["like"]) && is_hesitation(text, words, at) {
            words[at] = Word { function: Function::FILLER, ..Word::at(words[at].span) };
        }
        if is_third_person(text, words, at) {
            words[at].marks |= Marks::STATE;
        }
        if is_one_of(text, &words[at], &BOUNDS) && words.get(at + 1).is_some_and(|next| next.is_sure_value) {
            (words[at].function, words[at].marks) = (Function::PREPOSITION, Marks::HEDGED);
        }
        if words[at].does(Function::BUT) && is_exception(text, &words[..=at]) {
            (words[at].function, words[at].marks) = (Function::PREPOSITION, Marks::HEDGED);
        }
    }
    mark_cases(words);
}

/// Reads "put a hold on it" as "hold it".
fn promote_noun(text: &Text, words: &mut [Word], at: usize) {
    let [verb, article, noun, ..] = &mut words[at..] else { return };
    if is_one_of(text, verb, &EMPTY_VERBS)
        && is_one_of(text, article, &["a", "an"])
        && noun.class == Class::Verb
        && noun.is_a(Sort::Action)
    {
        *verb = Word { function: Function::FILLER | Function::PLEASE, ..Word::at(verb.span) };
        *article = Word { function: Function::FILLER, ..Word::at(article.span) };
        noun.marks -= Marks::GERUND;
    }
}

/// A "like" before a value, or in the middle of a message that opens with "um".
fn is_hesitation(text: &Text, words: &[Word], at: usize) -> bool {
    let hesitates = is_one_of(text, &words[0], &["uh", "um", "umm", "er"]) && words[at - 1].class == Class::Verb;
    words.get(at + 1).is_some_and(|next| next.is_sure_value || hesitates && next.is_content())
}

/// Reads "let the driver know" as "tell the driver".
fn join_let_know(text: &Text, words: &mut [Word], at: usize) {
    let mut later = (at + 1..words.len()).take(PARTICLE_REACH).filter(|_| is_one_of(text, &words[at], &["let"]));
    if let Some(know) = later.find(|&own| is_one_of(text, &words[own], &["know"])) {
        words[at].senses = DICTIONARY.get(&key("tell")).iter().map(|&entry| unpack(entry).0).collect();
        words[at].class = Class::Verb;
        words[know] = Word { function: Function::FILLER, is_spent: true, ..Word::at(words[know].span) };
    }
}

/// The "gives" of "the smell gives me a headache".
fn is_third_person(text: &Text, words: &[Word], at: usize) -> bool {
    let (word, spelling) = (&words[at], text.str(words[at].stem).split(' ').next().unwrap_or_default());
    let has_object = words.get(at + 1).is_some_and(|next| {
        next.does(Function::ARTICLE | Function::PRONOUN) || is_one_of(text, next, &["me", "us", "so"])
    });
    let is_inflected = spelling.ends_with('s') && !spelling.ends_with("ss");
    at > 0
        && words[at - 1].is_content()
        && word.class != Class::Unknown
        && (word.is_a(Sort::Action) || !word.is_a(Sort::Thing))
        && word.is_content()
        && !word.is_value()
        && is_inflected
        && (has_object || word.stem.len() > 1)
}

/// Whether the last word is the "but" of "all the lights but the kitchen".
fn is_exception(text: &Text, words: &[Word]) -> bool {
    let mut latest =
        words.iter().rev().take(PARTICLE_REACH).take_while(|word| !word.does(Function::STOP | Function::COMMA));
    latest.next().is_some_and(|last| is_one_of(text, last, &["but"]))
        && latest.any(|word| word.does(Function::TOTAL) || is_one_of(text, word, &["every"]))
}

fn is_one_of(text: &Text, word: &Word, known: &[&str]) -> bool {
    known.iter().any(|own| own.eq_ignore_ascii_case(text.str(word.stem)))
}

fn is_apostrophe(text: &Text, word: &Word) -> bool {
    matches!(text.str(word.stem), "'" | "’")
}

/// Reads "turn the light off" as "turn off the light".
fn join_particle(text: &Text, words: &mut [Word], verb: usize) {
    if words[verb].is_korean || words[verb].class != Class::Verb || words[verb].stem.len() > 1 {
        return;
    }
    let ends_clause = Function::STOP | Function::COMMA | Function::THEN | Function::BUT;
    let reach = words[verb + 1..].iter().take(PARTICLE_REACH).take_while(|word| !word.does(ends_clause)).count();
    for at in verb + 1..=verb + reach {
        let particle = text.str(words[at].stem).split(' ').next().unwrap_or_default();
        // "up to 25" is a particle and a preposition; "on the list" is only the latter.
        let is_with_preposition = words[at].has(Marks::TO) && words[at].stem.len() > 1;
        let has_object = words.get(at + 1).is_some_and(|next| next.is_content() || next.does(Function::ARTICLE));
        let is_particle =
            words[at].does(Function::ADVERB_PARTICLE) && !(has_object && words[at].does(Function::PREPOSITION));
        if !is_particle && !is_with_preposition {
            continue;
        }
        let entries = DICTIONARY.get(&key(&format!("{} {particle}", text.str(words[verb].stem))));
        if !entries.is_empty() {
            words[verb].senses = entries.iter().map(|&entry| unpack(entry).0).collect();
            words[verb].names.clear();
            words[at].senses = Senses::default();
            words[at].names.clear();
            if is_particle {
                (words[at].function, words[at].marks, words[at].is_spent) = (Function::FILLER, Marks::empty(), true);
            }
            return;
        }
    }
}

/// Passes each preposition's case on to the words of its object, as far as the first value.
fn mark_cases(words: &mut [Word]) {
    let mut case = Marks::empty();
    for word in words {
        if word.does(Function::PREPOSITION) && !word.is_korean {
            case = word.marks & Marks::CASES;
        } else if word.is_content() || !word.readings.is_empty() {
            word.marks |= case;
            if word.is_value() {
                case = Marks::empty();
            }
        } else if !word.does(Function::FILLER)
            || word.does(Function::AND | Function::PLEASE | Function::PRONOUN) && !word.does(Function::ARTICLE)
        {
            case = Marks::empty();
        }
    }
}
