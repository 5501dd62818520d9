//! What a clause does: asks for something, tells of it, forbids it or only supposes it.

use super::head::main_predicate;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    /// Nothing but greetings, filler and signs.
    Empty,
    /// No verb: 거실 밝기 50.
    Bare,
    Request,
    Question,
    /// 예약할 수 있나요: a question that is often a request.
    Able,
    /// 수업 있어, with no question mark: a question or a statement.
    Being,
    /// 예약할게요.
    Intent,
    /// 예약해야 해.
    Obliged,
    Statement,
    /// 추워서, "because it is cold".
    Reason,
    Past,
    /// 안 돼요, "it isn't working".
    Negated,
    /// 하지 마, "don't".
    Forbidden,
    Pondered,
    Conditional,
    Reported,
}

impl Mood {
    pub fn of(words: &[&Word]) -> Self {
        let does = |function| words.iter().any(|word| word.does(function));
        let mood = match main_predicate(words) {
            Some(at) => korean(words, words[at]),
            None => english(words),
        };
        match mood {
            Self::Forbidden | Self::Conditional => mood,
            _ if does(Function::IF) && !asks_whether(words) => Self::Conditional,
            _ if words.iter().any(|word| word.does(Function::NOT) && !word.does(Function::FILLER)) => Self::Negated,
            _ if does(Function::MAYBE) && mood != Self::Question => Self::Pondered,
            Self::Request | Self::Question => mood,
            _ if does(Function::NOTICE) => Self::Reported,
            _ => mood,
        }
    }

    /// Whether a clause in this mood may stand beside a request and change nothing.
    pub fn is_aside(self) -> bool {
        use Mood::*;
        matches!(self, Being | Statement | Reason | Past | Negated | Forbidden | Reported)
    }

    /// Whether someone waits for something to be done or answered.
    pub fn is_asking(self) -> bool {
        matches!(self, Self::Request | Self::Question | Self::Able)
    }
}

/// "Check if the door is locked".
fn asks_whether(words: &[&Word]) -> bool {
    let before = words.iter().take_while(|word| !word.does(Function::IF));
    before.filter(|word| word.is_content()).last().is_some_and(|verb| !verb.is_korean && is_asking_verb(verb))
}

fn is_asking_verb(word: &Word) -> bool {
    word.roles().contains(Roles::ASKING)
}

fn korean(words: &[&Word], predicate: &Word) -> Mood {
    let has = |marks| predicate.has(marks);
    let does = |function| words.iter().any(|word| word.does(function));
    let is_question = does(Function::WH | Function::QUESTION) || has(Marks::ASK);
    let is_state = has(Marks::STATE | Marks::COPULA)
        || has(Marks::ADJECTIVE) && !has(Marks::CAUSED) && !predicate.is_a(Sort::Action);
    let is_being = predicate.roles().contains(Roles::BEING) && !has(Marks::COPULA);
    let is_plea = has(Marks::FAVOUR | Marks::WISH) || predicate.roles().contains(Roles::PLEADING) && !has(Marks::ASK);
    let has_subject = words.iter().any(|word| word.has(Marks::SUBJECT));
    match () {
        () if has(Marks::REPORTED) => Mood::Reported,
        // 해주면 안 돼? is a plea, and 하면 안 돼 a ban.
        () if has(Marks::BANNED) && has(Marks::FAVOUR) && !has(Marks::NEGATED) => Mood::Request,
        () if has(Marks::BANNED) => Mood::Forbidden,
        () if has(Marks::IF) => Mood::Conditional,
        () if has(Marks::NEGATED) => {
            let is_order = has(Marks::ORDER | Marks::PLAIN | Marks::AND | Marks::INTEND) || is_plea;
            let is_fact = is_state || is_being || has(Marks::PAST) || has_subject && !is_plea;
            if is_order && !is_fact { Mood::Forbidden } else { Mood::Negated }
        }
        () if has(Marks::PAST) => {
            pick(is_question && !has(Marks::BACKGROUND | Marks::BECAUSE), Mood::Question, Mood::Past)
        }
        () if has(Marks::BECAUSE) => pick(has(Marks::WISH), Mood::Intent, Mood::Reason),
        () if has(Marks::HAVING) => {
            let is_step = (predicate.is_a(Sort::Action) || has(Marks::CAUSED))
                && !is_state
                && !is_being
                && !has_subject
                && !is_plea;
            pick(is_step, Mood::Request, Mood::Reason)
        }
        () if is_plea && !(has(Marks::PONDER) && has(Marks::WISH)) => Mood::Request,
        () if has(Marks::ABLE) && (has(Marks::PONDER) || is_asking_verb(predicate)) => {
            pick(does(Function::WH), Mood::Question, Mood::Request)
        }
        () if has(Marks::ABLE) => pick(does(Function::WH), Mood::Question, Mood::Able),
        () if has(Marks::PONDER) => {
            pick(does(Function::WH) || is_being || is_state && is_question, Mood::Question, Mood::Pondered)
        }
        () if has(Marks::ORDER) => {
            pick(does(Function::WH) && !is_asking_verb(predicate), Mood::Question, Mood::Request)
        }
        () if is_question => Mood::Question,
        () if has(Marks::ADJECTIVE) && is_asking_verb(predicate) => Mood::Question,
        () if has(Marks::INTEND)
            || has(Marks::WILL) && has(Marks::TELL | Marks::PLAIN) && !is_state && !has(Marks::OBLIGED) =>
        {
            pick(has_subject, Mood::Statement, Mood::Intent)
        }
        () if has(Marks::OBLIGED) => pick(has(Marks::BACKGROUND), Mood::Reason, Mood::Obliged),
        () if has(Marks::BACKGROUND) => Mood::Reason,
        () if is_being => pick(has(Marks::PLAIN) && !has(Marks::WILL), Mood::Being, Mood::Statement),
        () if is_state || has(Marks::WILL) => Mood::Statement,

        () if has(Marks::TELL) => {
            let is_deed = predicate.class != Class::Verb || predicate.roles().contains(Roles::PERFORMATIVE);
            pick(is_deed && !has_subject, Mood::Intent, Mood::Statement)
        }
        () => pick(has_subject && has(Marks::PLAIN), Mood::Being, Mood::Request),
    }
}

fn pick(condition: bool, then: Mood, otherwise: Mood) -> Mood {
    if condition { then } else { otherwise }
}

/// Also for Korean with no verb.
fn english(words: &[&Word]) -> Mood {
    let does = |function| words.iter().any(|word| word.does(function));
    let content = words.iter().position(|word| word.is_content());
    let opening = &words[..content.unwrap_or(words.len())];
    let opens = |function| opening.iter().any(|word| word.does(function));
    let first = content.map(|at| words[at]);
    let is_verb = first.is_some_and(|word| word.class == Class::Verb && !word.is_korean);
    let follows_article = opening.last().is_some_and(|word| word.does(Function::ARTICLE));
    // "It" and "my" are subjects only where a verb follows.
    let is_subject = |word: &&Word| word.does(Function::SUBJECT) && !word.does(Function::FILLER);
    let has_subject = opening.iter().any(is_subject);
    let is_past = |(at, word): (usize, &&Word)| {
        let is_adjective = at > 0 && words[at - 1].does(Function::ARTICLE | Function::PREPOSITION);
        // "Is scheduled" tells how things are.
        let is_passive = at > 0
            && words[at - 1].does(Function::AUXILIARY)
            && !words[at - 1].has(Marks::PAST)
            && !words[at - 1].is_light();
        word.has(Marks::PAST) && !word.is_korean && !is_adjective && !is_passive
    };
    let has_past = words.iter().enumerate().any(is_past);
    // The "payment" of "payment is down" is a service, though it could be a verb.
    let is_named = first.is_some_and(|word| !word.names.is_empty() && !word.is_named_by_meaning);
    let is_verb = is_verb && !(is_named && (has_past || does(Function::AUXILIARY)));
    // 배포 감사합니다.
    let is_thanked = words.windows(2).any(|pair| {
        pair[0].is_korean
            && pair[0].is_content()
            && pair[0].is_a(Sort::Action)
            && !pair[0].is_a(Sort::Thing)
            && pair[1].is_korean
            && pair[1].does(Function::SOCIAL)
    });
    let lead = opening.iter().find(|word| word.does(Function::AUXILIARY | Function::SUBJECT));
    match first {
        _ if opens(Function::NOT) && (!has_subject || opens(Function::PLEASE)) && is_verb => Mood::Forbidden,
        _ if opens(Function::BECAUSE) => Mood::Reason,
        _ if opens(Function::WH) => Mood::Question,
        None => pick(does(Function::NOT), Mood::Forbidden, Mood::Empty),
        _ if opens(Function::PLEASE) => Mood::Request,
        _ if lead.is_some_and(|word| word.does(Function::AUXILIARY)) => Mood::Question,
        _ if opens(Function::INTENT) => Mood::Intent,
        _ if opening.iter().any(|word| word.has(Marks::OBLIGED)) => Mood::Obliged,
        _ if does(Function::QUESTION) && (!is_verb || has_subject || has_past) => Mood::Question,
        Some(verb) if is_verb && !has_subject && !follows_article && !opens(Function::AUXILIARY) => match () {
            () if verb.has(Marks::PAST) && !verb.is_a(Sort::Quality) => Mood::Past,
            () if verb.has(Marks::GERUND) && !verb.is_a(Sort::Thing) => Mood::Statement,
            () if is_noun_of_a_statement(&words[opening.len() + 1..]) => pick(has_past, Mood::Past, Mood::Statement),
            () => pick(verb.is_a(Sort::Action) && !verb.is_a(Sort::Thing), Mood::Request, Mood::Bare),
        },
        _ if does(Function::WH) => Mood::Question,
        _ if has_past || does(Function::EARLIER) && has_subject => Mood::Past,
        _ if has_subject || is_thanked || does(Function::AUXILIARY | Function::CONTRACTED) => Mood::Statement,
        _ => pick(does(Function::PLEASE), Mood::Request, Mood::Bare),
    }
}

/// Whether the word before `rest`, which could be a verb, is a subject: "deploy is done", "backup failed".
fn is_noun_of_a_statement(rest: &[&Word]) -> bool {
    let is_last = rest.iter().skip(1).all(|word| !word.is_content());
    rest.first().is_some_and(|next| next.does(Function::AUXILIARY) || next.has(Marks::PAST) && is_last)
}
