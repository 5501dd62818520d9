//! Finds the clauses that could ask for something by their form, and that only lead up to a request.

use super::clause::{SHARING_REACH, last_verb};
use super::{Border, Clause};
use crate::lang::{self, Force, Guards, Order};
use crate::text::Text;
use crate::words::{Class, Function, Marks, Roles, Sort, Vocabulary, Word};

/// What stands before "so please" is a reason, and so is a first step that has no word of the spec.
pub(super) fn find_reasons(words: &[Word], clauses: &mut [Clause], vocabulary: &Vocabulary) {
    for at in 0..clauses.len() {
        let (own, later) = (&words[clauses[at].words.clone()], &words[clauses[at].words.end..]);
        let is_foreign =
            own.iter().all(|word| !word.is_content() || word.is_light() || !vocabulary.knows(word) && !word.is_value());
        let is_step = last_verb(words, &clauses[at])
            .is_some_and(|verb| verb.has(Marks::HAVING) && !verb.has(Marks::FAVOUR | Marks::CAUSED));
        let leads_to_plea = later.first().is_some_and(|next| next.does(Function::SO))
            && later.iter().take(2).any(|next| next.does(Function::PLEASE));
        let is_sentence = own.iter().filter(|word| word.is_content()).skip(1).any(|word| word.class == Class::Verb);
        match clauses[at].force {
            Force::Request if is_step && is_foreign => clauses[at].force = Force::Reason,
            Force::Bare | Force::Obliged if leads_to_plea && is_sentence => clauses[at].force = Force::Reason,
            _ => {}
        }
    }
}

/// Forms that could ask for something, and that only tell beside a clause that plainly asks.
pub(super) fn find_remarks(words: &[Word], clauses: &mut [Clause], vocabulary: &Vocabulary) {
    let pleads = |word: &Word| word.has(Marks::FAVOUR | Marks::ABLE | Marks::ORDER) || word.does(Function::PLEASE);
    let has_plea = words.iter().any(pleads);
    for at in 0..clauses.len() {
        let (own, verb) = (&words[clauses[at].words.clone()], last_verb(words, &clauses[at]));
        let is_foreign = verb.is_some_and(|verb| {
            !vocabulary.knows(verb) && !verb.is_light() && !verb.has(Marks::AND | Marks::HAVING | Marks::THEN)
        });
        let is_aside = has_plea && is_foreign && !own.iter().any(|word| pleads(word) || word.does(Function::QUESTION));
        let earlier = at.checked_sub(1).map(|before| &clauses[before]);
        // "It says 14, which is out of date".
        let is_relative = earlier.is_some_and(|own| own.border == Border::Comma && own.force != Force::Empty)
            && matches!(own, [first, second, ..] if first.function == Function::WH && first.senses.is_empty() && second.does(Function::AUXILIARY))
            && !own.iter().any(|word| word.does(Function::QUESTION));
        // What comes before the plea, in a sentence of its own or before a "but", and names no value.
        let rest = &clauses[at..clauses.len().min(at + SHARING_REACH)];
        let is_parted = |pair: &[Clause]| {
            let opening = words[pair[1].words.clone()].iter().take_while(|word| !word.is_content());
            pair[0].border == Border::Sentence
                || words[pair[1].words.start].does(Function::BUT | Function::SO)
                || pair[0].border >= Border::Comma && opening.into_iter().any(|word| word.does(Function::PLEASE))
        };
        let plea = rest.iter().position(|clause| words[clause.words.clone()].iter().any(pleads));
        let head = clauses[at].head.map(|head| &words[head]);
        let is_inflected = head.is_some_and(|head| head.has(Marks::PAST | Marks::GERUND)) && own.len() > 3;
        let is_order = head.is_some_and(|head| vocabulary.knows(head)) && !is_inflected;
        // "Rough night", "such a shame".
        let is_exclaimed = own.iter().any(|word| word.loose_roles().contains(Roles::UNWELCOME))
            && own.iter().all(|word| !word.is_content() || !vocabulary.knows(word));
        let is_sentence = own.len() > 3
            && own.iter().any(|word| word.class == Class::Verb || word.does(Function::AUXILIARY))
            || clauses[at].border == Border::Joined && rest.get(1).is_some_and(|next| next.force.tells());
        // "My sitter bailed", whose words no dictionary may have.
        let is_personal = own[0].does(Function::POSSESSIVE)
            && own.iter().filter(|word| word.is_content()).count() > 1
            && own.iter().all(|word| !word.is_content() || word.is_light() || !vocabulary.knows(word));
        let is_story = plea.is_some_and(|plea| rest[..=plea].windows(2).any(is_parted))
            && (is_sentence || is_exclaimed || is_personal)
            && !is_order
            && !own[0].does(Function::PREPOSITION)
            && !own.iter().any(|word| word.is_value() && !is_inflected || word.does(Function::QUESTION));
        // A question mark after an ending that leads on only raises the voice.
        let is_rhetorical = verb.is_some_and(|verb| verb.has(Marks::BACKGROUND))
            && !own.iter().any(|word| word.does(Function::WH))
            && rest.get(1).is_some_and(Clause::may_request);
        // What fails in spite of something sets no condition.
        let is_told = rest.get(1).is_some_and(|next| next.force == Force::Negated)
            && clauses[at].border == Border::Clause
            && clauses[at].concedes(words)
            && rest.iter().skip(2).any(|later| later.force.asks());
        // What ends in "and then" has not said what follows.
        let is_unfinished = at + 1 == clauses.len()
            && verb.is_some_and(|verb| verb.has(Marks::AND) && !verb.has(Marks::FAVOUR))
            && !earlier.and_then(|own| last_verb(words, own)).is_some_and(|verb| verb.has(Marks::AND));
        let clause = &mut clauses[at];
        clause.force = match clause.force {
            force if is_unfinished && at > 0 && !force.disowns() => Force::Conditional,
            Force::Request | Force::Intent | Force::Obliged if is_aside => Force::Remark,
            Force::Question if is_relative && has_plea || is_rhetorical => Force::Remark,
            Force::Conditional if is_told => Force::Reason,
            Force::Bare | Force::Question | Force::Intent | Force::Obliged if is_story => Force::Remark,
            force => force,
        };
    }
}

pub(super) fn find_motives(words: &[Word], clauses: &mut [Clause]) {
    for at in 0..clauses.len() {
        let verb = last_verb(words, &clauses[at]);
        let later = || clauses[at + 1..].iter().take(SHARING_REACH);
        let is_listed = words.get(clauses[at].words.end).is_some_and(|next| next.does(Function::THEN));
        let leads_on = verb.is_none_or(|verb| !verb.has(Marks::AND))
            && !is_listed
            && later().any(|clause| clause.force.asks() && !clause.is_courtesy);
        let is_linked = verb.is_some_and(|verb| verb.has(Marks::BACKGROUND | Marks::BECAUSE));
        // "Off and then on" is said with a past tense in Korean, and asks for two things.
        let is_first_step = verb.is_some_and(|verb| {
            let is_adjacent =
                words[clauses[at].words.end..].iter().find(|word| word.is_content()).is_some_and(Word::is_finite);
            verb.has(Marks::PAST)
                && (verb.has(Marks::THEN) || verb.has(Marks::TELL) && is_adjacent && verb.is_a(Sort::Action))
        }) && clauses[at].border == Border::Clause
            && later().next().is_some_and(|next| next.force == Force::Request);
        let clause = &mut clauses[at];
        match clause.force {
            Force::Past if is_first_step => (clause.force, clause.inherits) = (Force::Request, true),
            Force::Obliged => clause.is_motive = leads_on,
            Force::Intent => clause.is_motive = leads_on && (is_linked || verb.is_none()),
            _ => {}
        }
    }
}

/// Makes one clause of each sentence that only tells something before a request, so that it is judged as a whole.
/// A condition, a ban and a word about the message stay clauses of their own.
pub(super) fn join_stories(text: &Text, words: &[Word], clauses: &mut Vec<Clause>, vocabulary: &Vocabulary) {
    let Some(request) = clauses.iter().rposition(|own| own.may_request() && !own.force.withholds()) else { return };
    let said = |clause: &Clause| &words[clause.words.clone()];
    let is_plain = |clause: &Clause| {
        let is_talk = |word: &Word| Guards::of(text, word) & (Guards::TALK | Guards::SPEECH) == Guards::TALK;
        !said(clause).iter().any(|word| is_talk(word) || word.does(Function::COLON | Function::RETRACTION))
    };
    let tells = |clause: &Clause| clause.force.tells() && clause.force != Force::Reported && is_plain(clause);
    // What the writer means to do, where no command could do it for them.
    let is_own_plan = |clause: &Clause| {
        let verb = clause.head.map(|head| &words[head]);
        let is_addressed = |word: &Word| {
            word.has(Marks::FAVOUR | Marks::ORDER) || word.does(Function::PLEASE) && !word.has(Marks::WISH)
        };
        verb.is_none_or(|verb| !vocabulary.knows(verb) || verb.roles().intersects(Roles::ASKING | Roles::BEING))
            && said(clause).iter().any(|word| word.is_content() && !word.is_light())
            && !said(clause).iter().any(|word| word.is_value() || is_addressed(word))
            && is_plain(clause)
    };
    let rest = clauses.split_off(request);
    for mut clause in std::mem::take(clauses) {
        let is_plan = matches!(clause.force, Force::Intent | Force::Obliged | Force::Pondered);
        let goes_on = |earlier: &mut Clause| earlier.border < Border::Sentence && tells(earlier);
        match lang::of(said(&clause)).order() {
            // The last verb of a sentence says what it is.
            Order::HeadLast => {
                if is_plan && clause.head.is_some() && is_own_plan(&clause) {
                    clause.force = Force::Remark;
                }
                let leads_in = |earlier: &mut Clause| {
                    let is_closed = last_verb(words, earlier).is_some_and(|verb| {
                        verb.has(Marks::TELL | Marks::PAST) || verb.span.len() > 2 && verb.has(Marks::PLAIN)
                    });
                    let is_step =
                        earlier.inherits && matches!(earlier.force, Force::Intent | Force::Obliged | Force::Pondered);
                    goes_on(earlier) && !is_closed || is_step && is_own_plan(earlier)
                };
                while let Some(earlier) = tells(&clause).then(|| clauses.pop_if(leads_in)).flatten() {
                    clause.words.start = earlier.words.start;
                }
            }
            Order::HeadFirst => {
                let is_linked = said(&clause)[0].does(Function::AND | Function::BUT | Function::SO);
                let is_wish = said(&clause).iter().any(|word| word.has(Marks::WISH));
                let is_told =
                    tells(&clause) || (is_plan || is_wish && clause.force == Force::Request) && is_own_plan(&clause);
                if let Some(earlier) = (is_linked && is_told).then(|| clauses.pop_if(goes_on)).flatten() {
                    let force = if clause.force == Force::Negated { clause.force } else { earlier.force };
                    clause = Clause {
                        words: earlier.words.start..clause.words.end,
                        border: clause.border,
                        force,
                        ..earlier
                    };
                }
            }
        }
        clauses.push(clause);
    }
    clauses.extend(rest);
}
