//! Replies that are no answer to the question that waits, or more than one.

use crate::analyse::{Clause, Message};
use crate::decide::{decide, is_yes};
use crate::draft::Draft;
use crate::lang::{Cue, Force};
use crate::model::CommandModel;
use crate::search::Scene;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// No yes and no interlude has more words.
const MOST_WORDS: usize = 12;

/// Why a question is to be asked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interlude {
    Pause,
    Pardon,
    /// "Which rooms are there?"
    Options,
}

/// `param` is the parameter of `command` that was asked for.
pub(crate) fn interlude(scene: &Scene, message: &Message, command: usize, param: Option<usize>) -> Option<Interlude> {
    let words = Some(&message.words).filter(|words| words.len() <= MOST_WORDS && message.withdrawn.is_empty())?;
    let (model, cues) = (&scene.model.commands[command], Cue::of_each(&message.text, words));
    let all: Cue = cues.iter().copied().collect();
    let does = |function| words.iter().any(|word| word.does(function));
    let looks = |word: &Word| word.roles().contains(Roles::ASKING);
    let has_only = |own: Cue, is_topic: &dyn Fn(&Word) -> bool| {
        let objecting = Function::NO | Function::NOT | Function::RETRACTION | Function::IF | Function::CORRECTION;
        words.iter().zip(&cues).all(|(word, cue)| {
            let is_idle = !word.is_content() || word.is_light() || looks(word) || is_topic(word);
            cue.intersects(own) || is_idle && !word.does(objecting) && !word.has(Marks::NEGATED) && !word.is_value()
        })
    };
    let is_question = does(Function::WH | Function::QUESTION) || words.iter().any(|word| word.has(Marks::ASK));
    let slot = param.and_then(|param| model.slots.get(param));
    let is_option =
        |word: &Word| slot.is_some_and(|slot| slot.is_named_by(word)) || word.roles().contains(Roles::SUMMARY);
    let asks_for_options = slot.is_some()
        && !all.contains(Cue::PARDON)
        && (is_question || words.iter().any(looks))
        && (all.contains(Cue::OPTIONS)
            || does(Function::WH)
                && words.iter().any(|word| is_option(word) || word.is_light() || word.does(Function::AUXILIARY))
            || words.iter().any(|word| is_option(word) && word.roles().contains(Roles::SUMMARY)));
    if asks_for_options && has_only(Cue::OPTIONS | Cue::PAUSE, &|word| is_option(word) || model.terms.include(word)) {
        return Some(Interlude::Options);
    }
    if let Some(kind) = with_excuse(scene, message, &cues, param.is_none()) {
        return Some(kind);
    }
    let is_wordless = words.iter().all(|word| !word.is_content());
    let kind = match () {
        () if all.contains(Cue::PARDON) || is_question && is_wordless && !all.contains(Cue::PAUSE) => Interlude::Pardon,
        () if all.contains(Cue::PAUSE) || does(Function::PAUSE) || words.iter().any(looks) => Interlude::Pause,
        () => return None,
    };
    has_only(Cue::PAUSE | Cue::PARDON, &|_| false).then_some(kind)
}

/// "Hang on, my gloves are wet". The excuse holds no value, objection or request, and the question is asked again.
fn with_excuse(scene: &Scene, message: &Message, cues: &[Cue], confirms: bool) -> Option<Interlude> {
    let words = &message.words;
    let is_interlude = |at: &usize| {
        cues[*at].intersects(Cue::PAUSE | Cue::PARDON) && !cues[*at].intersects(Cue::HESITATION | Cue::AGAIN)
    };
    let is_said = |at: &usize| is_interlude(at) || words[*at].is_content();
    let ends = [(0..words.len()).find(is_said), (0..words.len()).rfind(is_said)];
    let at = ends.into_iter().flatten().find(is_interlude)?;
    let objecting = Function::NO | Function::RETRACTION | Function::IF | Function::CORRECTION | Function::BUT;
    // "Wait, that's too long" finds fault with what is to be confirmed.
    let may_object = |at: usize| {
        cues[at].intersects(Cue::POINTER | Cue::MUCH) && !cues[at].contains(Cue::THERE)
            || words[at].does(Function::NOT)
            || words[at].has(Marks::NEGATED | Marks::ALSO)
            || words[at].has(Marks::BACKGROUND) && words[at].has(Marks::ADJECTIVE)
    };
    let is_excuse = |at: usize| {
        let word = &words[at];
        is_interlude(&at)
            || !word.is_value()
                && (!word.does(objecting) || word.does(Function::NOT) && !word.does(Function::CORRECTION))
                && !word.has(Marks::REPLACED)
                && !cues[at].intersects(Cue::UNDO | Cue::REPAIR | Cue::MISTAKEN)
                && !(confirms && may_object(at))
    };
    let is_request = || {
        message.clauses.iter().any(|clause| matches!(clause.force, Force::Forbidden | Force::Retracted))
            || decide(scene, &scene.plan(message))
                .drafts
                .iter()
                .any(|draft| !draft.is_open() && !scene.model.spec.commands[draft.command].free_text)
    };
    let kind = if cues[at].contains(Cue::PAUSE) { Interlude::Pause } else { Interlude::Pardon };
    ((0..words.len()).all(is_excuse) && !is_request()).then_some(kind)
}

/// Whether it is a yes and nothing else. Just after a call, "okay" only acknowledges that.
pub(crate) fn is_bare_yes(message: &Message, is_after_call: bool) -> bool {
    let words = &message.words;
    let is_noted = || Cue::of_each(&message.text, words).iter().any(|cue| cue.contains(Cue::NOTED));
    words.len() <= MOST_WORDS
        && words.iter().any(|word| word.does(Function::YES) && !word.does(Function::APOLOGY))
        && !words.iter().any(|word| word.does(Function::SOCIAL))
        && is_yes(&CommandModel::default(), message)
        && !(is_after_call && is_noted())
}

/// Thanks, a laugh or a "much better" leaves the last calls in mind. "Never mind" does not, nor a new subject.
pub(crate) fn is_comment(message: &Message) -> bool {
    let is_subject = |word: &Word| {
        let is_noun = word.is_a(Sort::Thing) && !word.is_a(Sort::Quality) || word.class == Class::Unknown;
        word.is_content() && is_noun && !word.is_finite() && !word.is_light()
    };
    let cues = Cue::of_each(&message.text, &message.words);
    let is_plain = |(word, cue): (&Word, Cue)| {
        cue.contains(Cue::PADDING)
            || !word.is_value() && !is_subject(word) && !word.does(Function::NO | Function::NOT | Function::RETRACTION)
    };
    let asks = |clause: &Clause| clause.force.asks() && !clause.is_courtesy || clause.force.withholds();
    message.words.iter().zip(cues).all(is_plain) && !message.clauses.iter().any(asks)
}

/// The calls of a separate request that follows a yes to `waiting`.
pub(crate) fn request_after_yes(scene: &Scene, message: &Message, waiting: &[Draft]) -> Option<Vec<Draft>> {
    let (words, model) = (&message.words, &scene.model.commands[waiting.first()?.command]);
    let part = |words: &[Word]| message.with_words(words.to_vec(), &scene.model.vocabulary);
    let is_added = |at: usize| {
        words[at - 1..=at].iter().any(|word| word.does(Function::AND))
            || words[at..].iter().any(|word| word.has(Marks::ALSO))
    };
    let is_apart = |at: usize| is_added(at) || words[at - 1].does(Function::STOP | Function::COMMA);
    let says_yes =
        |at: usize| words[..at].iter().any(|word| word.does(Function::YES)) && is_yes(model, &part(&words[..at]));
    let at = (1..words.len().min(MOST_WORDS)).rev().find(|&at| is_apart(at) && says_yes(at))?;
    let reserving = Function::BUT | Function::CORRECTION | Function::APOLOGY | Function::NO | Function::RETRACTION;
    let is_reserved = words[at..].iter().any(|word| word.does(reserving) || word.has(Marks::REPLACED))
        || Cue::of_each(&message.text, words).iter().any(|cue| cue.intersects(Cue::SOONER | Cue::INSTEAD | Cue::UNDO));
    if is_reserved || !message.withdrawn.is_empty() {
        return None;
    }
    let rest = part(&words[at..]);
    let decision = decide(scene, &scene.plan(&rest));
    let commands = &scene.model.spec.commands;
    let is_separate = |draft: &Draft| {
        let is_about = |own: &Draft| {
            own.command == draft.command && !is_added(at) || commands[own.command].undo == Some(draft.command)
        };
        !waiting.iter().any(is_about) && !commands[draft.command].free_text
    };
    let is_settled = !decision.is_open() && decision.asides.is_empty() && !decision.drafts.is_empty();
    (is_settled && decision.drafts.iter().all(is_separate)).then_some(decision.drafts)
}
