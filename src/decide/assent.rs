//! Whether a reply is a yes or a no. A yes is a closed class: any word outside it makes the reply something else.

use crate::analyse::Message;
use crate::lang::{Cue, Force, Guards};
use crate::model::CommandModel;
use crate::words::{Function, Marks, Roles, Word};

pub(crate) fn is_yes(model: &CommandModel, message: &Message) -> bool {
    let words = &message.words;
    let says_yes = |word: &Word| {
        // To be asked to check, or to be told that someone will, is no "confirm".
        let goes_to_look = word.roles().contains(Roles::ASKING) && word.span != word.stem;
        word.does(Function::YES) && !goes_to_look && (!word.is_number() || !word.is_sure_value)
    };
    let cues = Cue::of_each(&message.text, words);
    let agrees: Vec<bool> = cues.iter().map(|cue| cue.contains(Cue::AGREED)).collect();
    let has_yes = words.iter().any(says_yes) || agrees.contains(&true);
    let is_own_verb = |word: &Word| {
        // "Cancel" may be meant for the question, and "lower" for the amount.
        let is_two_edged = word.does(Function::NO) || word.roles().intersects(Roles::ADJUSTING | Roles::ASKING);
        word.roles().contains(Roles::LIGHT) && word.is_predicate()
            || model.terms.are_led_by(word) && !word.is_light() && (has_yes || !is_two_edged)
    };
    let is_harmless = |word: &Word| {
        let is_polite = word.does(Function::ASSENT | Function::SOCIAL | Function::COMMA | Function::STOP)
            || word.does(Function::PLEASE)
            || word.function == Function::FILLER && !message.text.str(word.stem).contains(char::is_alphanumeric);
        let is_plain = word.reservations().is_empty()
            && !word.has(Marks::ONLY | Marks::ALSO | Marks::AND | Marks::BACKGROUND)
            && !word.does(Function::QUESTION);
        is_plain && (says_yes(word) || is_polite || is_own_verb(word))
    };
    let is_meant =
        |force: Force| matches!(force, Force::Empty | Force::Bare | Force::Request | Force::Intent | Force::Remark);
    // An "um" before a yes is only the time that it took. After one, it is a doubt.
    let is_phrase = |at: usize| {
        agrees[at] && (words[at].span == words[at].stem || !words[at].has(Marks::CASES))
            || cues[at].contains(Cue::HESITATION)
                && !words[..at].iter().any(says_yes)
                && words[at + 1..].iter().any(says_yes)
    };
    let is_order = words.iter().any(|word| {
        is_own_verb(word) || word.does(Function::PLEASE) && word.stem.len() <= 4 && !word.does(Function::SUBJECT)
    });
    (has_yes || is_order)
        && message.withdrawn.is_empty()
        && words.iter().enumerate().all(|(at, word)| is_phrase(at) || is_harmless(word))
        && message.clauses.iter().all(|clause| {
            is_meant(clause.force) || agrees[clause.words.clone()].contains(&true) && clause.force != Force::Conditional
        })
}

pub(super) fn is_no(model: &CommandModel, message: &Message) -> bool {
    let objecting = Function::NO | Function::RETRACTION | Function::NOT | Function::CORRECTION;
    let withholds = |word: &Word| word.is_content() && Guards::of(&message.text, word).contains(Guards::WITHHOLDING);
    let objects = |word: &Word| {
        word.does(objecting) && !(word.is_content() && model.terms.are_led_by(word))
            || word.has(Marks::NEGATED)
            || withholds(word)
    };
    let is_idle = |word: &Word| {
        !word.is_content() && !word.does(Function::WH | Function::MAYBE)
            || word.is_light()
            || model.terms.are_led_by(word)
    };
    message.words.iter().any(objects) && message.words.iter().all(|word| objects(word) || is_idle(word))
}
