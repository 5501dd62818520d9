//! The force of a Korean clause, by the endings of its last verb.

use crate::lang::Force;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// What the predicate and the words around it show.
struct Signs<'a> {
    predicate: &'a Word,
    is_question: bool,
    has_wh_word: bool,
    has_subject: bool,
    /// It says how things are.
    is_state: bool,
    is_being: bool,
    is_plea: bool,
}

pub(super) fn of(words: &[&Word], predicate: &Word) -> Force {
    let has = |marks| predicate.has(marks);
    let does = |function| words.iter().any(|word| word.does(function));
    let signs = Signs {
        predicate,
        is_question: does(Function::WH | Function::QUESTION) || has(Marks::ASK),
        has_wh_word: does(Function::WH),
        has_subject: words.iter().any(|word| word.has(Marks::SUBJECT)),
        is_state: has(Marks::STATE | Marks::COPULA)
            || has(Marks::ADJECTIVE) && !has(Marks::CAUSED) && !predicate.is_a(Sort::Action),
        is_being: predicate.roles().contains(Roles::BEING) && !has(Marks::COPULA),
        is_plea: has(Marks::FAVOUR | Marks::WISH) || predicate.roles().contains(Roles::PLEADING) && !has(Marks::ASK),
    };
    signs.unasked().or_else(|| signs.linked()).or_else(|| signs.asked()).unwrap_or_else(|| signs.told())
}

/// A clause that ends in a noun made of a verb (끄지 말기), or in a quotation, may still disown its request.
pub(super) fn without_ending(words: &[&Word]) -> Option<Force> {
    let last = words.iter().rfind(|word| word.is_content())?;
    match () {
        () if last.is_predicate() && last.has(Marks::NEGATED) => Some(Force::Forbidden),
        () if last.has(Marks::REPORTED) && !words.iter().any(|word| word.does(Function::PLEASE)) => {
            Some(Force::Reported)
        }
        () => is_thanked_for(words).then_some(Force::Remark),
    }
}

/// 배포 감사합니다 has no verb, and still tells of something done.
fn is_thanked_for(words: &[&Word]) -> bool {
    let is_deed = |word: &Word| word.is_content() && word.is_a(Sort::Action) && !word.is_a(Sort::Thing);
    let is_plea = words.iter().any(|word| word.does(Function::PLEASE));
    !is_plea && words.windows(2).any(|pair| is_deed(pair[0]) && pair[1].is_korean && pair[1].does(Function::SOCIAL))
}

impl Signs<'_> {
    fn has(&self, marks: Marks) -> bool {
        self.predicate.has(marks)
    }

    fn looks_up(&self) -> bool {
        self.predicate.roles().contains(Roles::ASKING)
    }

    /// Hearsay, a ban, a condition, a negation or the past.
    fn unasked(&self) -> Option<Force> {
        let is_order = self.has(Marks::ORDER | Marks::PLAIN | Marks::AND | Marks::INTEND) || self.is_plea;
        let is_fact = self.is_state || self.is_being || self.has(Marks::PAST) || self.has_subject && !self.is_plea;
        Some(match () {
            () if self.has(Marks::REPORTED) => Force::Reported,
            // 해주면 안 돼? is a plea, and 하면 안 돼 a ban.
            () if self.has(Marks::BANNED) && self.has(Marks::FAVOUR) && !self.has(Marks::NEGATED) => Force::Request,
            () if self.has(Marks::BANNED) => Force::Forbidden,
            () if self.has(Marks::IF) => Force::Conditional,
            () if self.has(Marks::NEGATED) && is_order && !is_fact => Force::Forbidden,
            () if self.has(Marks::NEGATED) => Force::Negated,
            () if !self.has(Marks::PAST) => return None,
            () if self.is_question && !self.has(Marks::BACKGROUND | Marks::BECAUSE) => Force::Question,
            () => Force::Past,
        })
    }

    /// An ending that leads on to another clause.
    fn linked(&self) -> Option<Force> {
        let is_deed = self.predicate.is_a(Sort::Action) || self.has(Marks::CAUSED);
        let is_step = is_deed && !self.is_state && !self.is_being && !self.has_subject && !self.is_plea;
        Some(match () {
            () if self.has(Marks::BECAUSE) && self.has(Marks::WISH) => Force::Intent,
            () if self.has(Marks::HAVING) && is_step => Force::Request,
            () if self.has(Marks::BECAUSE | Marks::HAVING) => Force::Reason,
            () => return None,
        })
    }

    fn asked(&self) -> Option<Force> {
        let wonders = self.has(Marks::PONDER);
        Some(match () {
            () if self.is_plea && !(wonders && self.has(Marks::WISH)) => Force::Request,
            () if self.has(Marks::ABLE) && self.has_wh_word => Force::Question,
            () if self.has(Marks::ABLE) && (wonders || self.looks_up()) => Force::Request,
            () if self.has(Marks::ABLE) => Force::Able,
            () if wonders && (self.has_wh_word || self.is_being || self.is_state) => Force::Question,
            () if wonders => Force::Pondered,
            () if self.has(Marks::ORDER) && (!self.has_wh_word || self.looks_up()) => Force::Request,
            () if self.is_question || self.has(Marks::ADJECTIVE) && self.looks_up() => Force::Question,
            () => return None,
        })
    }

    fn told(&self) -> Force {
        let will = self.has(Marks::WILL) && self.has(Marks::TELL | Marks::PLAIN) && !self.has(Marks::OBLIGED);
        let intends = self.has(Marks::INTEND) || will && !self.is_state;
        let is_deed = self.predicate.class != Class::Verb || self.predicate.roles().contains(Roles::PERFORMATIVE);
        match () {
            () if intends && self.has_subject => Force::Remark,
            () if intends => Force::Intent,
            () if self.has(Marks::BACKGROUND) => Force::Reason,
            () if self.has(Marks::OBLIGED) => Force::Obliged,
            () if self.is_being && self.has(Marks::PLAIN) && !self.has(Marks::WILL) => Force::Being,
            () if self.is_being || self.is_state || self.has(Marks::WILL) => Force::Remark,
            () if self.has(Marks::TELL) && is_deed && !self.has_subject => Force::Intent,
            () if self.has(Marks::TELL) => Force::Remark,
            () if self.has_subject && self.has(Marks::PLAIN) => Force::Being,
            () => Force::Request,
        }
    }
}
