//! Reads a message that leaves its command, or part of it, unsaid, and says how it stands to the last call.

use std::rc::Rc;

use crate::analyse::{Clause, Message, Passage};
use crate::decide::{Objection, Veto, objections};
use crate::lang::{self, Cue, Force, Guards};
use crate::model::Closeness;
use crate::search::{Aim, Attempt, Label, Offer, Proof, Reading, Scene};
use crate::words::{Function, Marks, Roles, Word};

/// The cues that a reading need not explain.
const REFERRING: Cue = Cue::SAME
    .union(Cue::ABOUT)
    .union(Cue::AGAIN)
    .union(Cue::POINTER)
    .union(Cue::PLURAL)
    .union(Cue::INSTEAD)
    .union(Cue::NEXT);

/// What the small words of a message say about the last call.
pub(super) struct Stance {
    /// For each word.
    pub cues: Vec<Cue>,
    pub all: Cue,
    /// How many words come before the first that says something.
    opening: usize,
    /// "Too".
    pub is_also: bool,
    /// It opens with "and".
    pub goes_on: bool,
    /// It opens with "no", or has "instead".
    pub objects: bool,
    pub is_question: bool,
}

impl Stance {
    pub fn of(message: &Message) -> Self {
        let (words, mut cues) = (&message.words, Cue::of_each(&message.text, &message.words));
        let is_opening = |(word, cue): &(&Word, &Cue)| !word.is_content() || cue.contains(Cue::INSTEAD);
        let opening = words.iter().zip(&cues).take_while(is_opening).count();
        let opens = |function| words[..opening].iter().any(|word| word.does(function));
        let does = |function| words.iter().any(|word| word.does(function));
        let is_no =
            |word: &Word| word.does(Function::CORRECTION) || word.does(Function::NO) && !word.does(Function::NOT);
        let mut backwards = words.iter().zip(&cues).skip(opening).rev();
        let last = backwards.find(|(word, _)| !word.does(Function::STOP | Function::COMMA | Function::PLEASE));
        let ends_with_instead = last.is_some_and(|(word, cue)| cue.contains(Cue::INSTEAD) && !word.is_korean);
        let is_also = words.iter().any(|word| word.has(Marks::ALSO));
        // "Now line 3". 지금 says only when.
        let turns_to_name = opening > 0
            && words[opening - 1].is_now()
            && !words[opening - 1].is_korean
            && words.get(opening).is_some_and(|word| !word.names.is_empty());
        if turns_to_name {
            cues[opening - 1] |= Cue::NEXT;
        }
        Self {
            all: cues.iter().copied().collect(),
            objects: (words[..opening].iter().any(is_no) || ends_with_instead) && !opens(Function::BUT),
            goes_on: opens(Function::AND) || cues.iter().any(|cue| cue.contains(Cue::NEXT)),
            is_question: does(Function::QUESTION | Function::WH) && !does(Function::PLEASE),
            is_also,
            opening,
            cues,
        }
    }

    pub fn says(&self, cue: Cue) -> bool {
        self.all.intersects(cue)
    }

    pub fn points(&self) -> bool {
        self.says(Cue::POINTER | Cue::PLURAL | Cue::AGAIN)
    }

    /// Whether some word says that the message follows on the last one.
    pub fn refers(&self) -> bool {
        self.points()
            || self.is_also
            || self.goes_on
            || self.objects
            || self.says(Cue::SAME | Cue::ABOUT | Cue::INSTEAD)
    }

    /// Whether it has nothing but these cues, asked for and not only spoken of.
    pub fn is_only(&self, message: &Message, cue: Cue) -> bool {
        self.says(cue) && self.has_only(message, cue, |_| false)
    }

    /// Whether it asks for the very same call. "Thanks again" and "ugh, again" do not.
    pub fn repeats(&self, message: &Message) -> bool {
        let is_plain = |(word, cue): (&Word, &Cue)| {
            cue.contains(Cue::ALONE)
                || word.does(Function::PLEASE | Function::YES | Function::AND | Function::STOP | Function::COMMA)
        };
        let is_untrimmed = message.words.first().is_some_and(|word| word.span.start == 0);
        self.is_only(message, Cue::REPEAT)
            || is_untrimmed && self.is_only(message, Cue::ALONE) && message.words.iter().zip(&self.cues).all(is_plain)
    }

    /// The same, with any words that are `is_own`, and whether or not it has the cues.
    pub fn has_only(&self, message: &Message, cue: Cue, is_own: impl Fn(&Word) -> bool) -> bool {
        let reserving = Function::NOT | Function::IF | Function::MAYBE | Function::WH | Function::PAUSE;
        let is_idle = |(at, word): (usize, &Word)| {
            let is_plain = !word.is_content() || word.roles().contains(Roles::LIGHT);
            let is_no = at < self.opening && word.does(Function::CORRECTION | Function::PAUSE) && cue == Cue::UNDO;
            let speaks = word.does(Function::SUBJECT | Function::AUXILIARY) && !word.does(Function::FILLER);
            self.cues[at].intersects(cue | Cue::POINTER | Cue::PLURAL | Cue::SAME)
                || is_own(word)
                || is_no
                || is_plain && !word.does(reserving) && !speaks && word.reservations().is_empty()
        };
        let is_asked =
            |force| matches!(force, Force::Empty | Force::Bare | Force::Request | Force::Intent | Force::Retracted);
        // "Do that one more time" opens as a question does.
        let is_phrase = |clause: &Clause| {
            let mut said = clause.words.clone().filter(|&at| {
                !message.words[at].does(Function::FILLER | Function::STOP) || message.words[at].does(Function::SUBJECT)
            });
            said.all(|at| self.cues[at].intersects(cue)) && !clause.force.disowns()
        };
        let is_plea = message.words.iter().any(|word| word.has(Marks::FAVOUR));
        (!self.is_question || is_plea)
            && message.words.iter().enumerate().all(is_idle)
            && message.clauses.iter().all(|clause| {
                is_asked(clause.force) || is_phrase(clause) || clause.words.end <= self.opening && self.objects
            })
    }

    fn excuses(&self, at: usize, word: &Word) -> bool {
        let objects = word.does(Function::CORRECTION | Function::NO);
        self.cues[at].intersects(REFERRING)
            || at < self.opening
                && self.objects
                && (objects || word.does(Function::FILLER | Function::COMMA | Function::STOP))
    }
}

/// The whole message as `command`, which it need not name.
pub(super) fn read<'m>(
    scene: &Scene,
    message: &'m Message<'m>,
    stance: &Stance,
    command: usize,
) -> Option<Reading<'m>> {
    let passage = Rc::new(Passage::new(message, message.all()));
    let readings = Attempt::new(scene, passage, command, Aim::Answer(None)).readings(&[]);
    readings
        .into_iter()
        .find(|reading| is_whole(scene, reading, stance))
        .filter(|reading| is_asked(scene, reading, stance))
}

fn is_whole(scene: &Scene, reading: &Reading, stance: &Stance) -> bool {
    let is_excused = |at: usize| stance.excuses(at, reading.passage.words[at]);
    let stands = |own: &Objection| match own.veto {
        Veto::Unnamed => reading.nearest.gap.attributes > 0 && !is_fragment(reading),
        Veto::Unasked(_) => false,
        _ => !own.words.clone().all(is_excused),
    };
    let is_passed = |(at, label): (usize, &Label)| {
        matches!(label, Label::Passed | Label::Aside | Label::Scenery) && !is_excused(at)
    };
    // The 네 of a yes is no four, and 밖은 20도 tells of something else.
    let words = &reading.passage.words;
    let is_guess = |offer: &Offer| matches!(offer.proof, Proof::Fit(_)) && !words[offer.words.start].is_value();
    let is_mended = |(at, label): (usize, &Label)| {
        !matches!(label, Label::Value(_)) && reading.passage.text().is_mended(words[at].stem)
    };
    let is_other_topic = |(at, label): (usize, &Label)| {
        matches!(label, Label::General | Label::Grammar)
            && words[at].has(Marks::TOPIC | Marks::SUBJECT)
            && !is_excused(at)
            && !scene.model.commands[reading.command].slots.iter().any(|slot| slot.is_named_by(words[at]))
    };
    // 그대로 둬 leaves things as they are, and "back in ten minutes" is about the speaker.
    let has_goal = reading.offers.iter().any(|offer| lang::case(words, offer.words.clone()).contains(Marks::TO));
    let is_other_act = |(word, label): (&&Word, &Label)| match label {
        Label::General | Label::Term(Closeness::Loose) => {
            Guards::of(reading.passage.text(), word).contains(Guards::WITHHOLDING) && !has_goal
        }
        Label::Grammar => {
            let speaks = word.does(Function::SUBJECT) && !word.does(Function::FILLER);
            is_fragment(reading) && reading.offers.is_empty() && (speaks || word.function == Function::ADVERB_PARTICLE)
        }
        _ => false,
    };
    !reading.has_loose_text()
        && !words.iter().zip(&reading.labels).any(is_other_act)
        && !reading.offers.iter().any(is_guess)
        && !reading.labels.iter().enumerate().any(is_mended)
        && !reading.labels.iter().enumerate().any(is_other_topic)
        && !reading.offers.iter().any(Offer::is_misfit)
        && !reading.labels.iter().enumerate().any(is_passed)
        && !objections(scene, reading).iter().any(stands)
}

fn is_asked(scene: &Scene, reading: &Reading, stance: &Stance) -> bool {
    let (words, force) = (&reading.passage.words, reading.layout.force);
    let is_query = scene.model.commands[reading.command].is_query;
    let is_stated = words.iter().any(|word| word.has(Marks::COPULA))
        && !words.iter().any(|word| word.has(Marks::SUBJECT | Marks::TOPIC));
    let is_plea = words.iter().any(|word| word.has(Marks::FAVOUR));
    // "The bedroom too?" asks whether it was done, and "and the bedroom?" that it be.
    let may_ask = is_query || is_plea || stance.goes_on && !words.iter().any(|word| word.does(Function::AUXILIARY));
    match force {
        _ if force.disowns() || reading.layout.reservation.is_some() => false,
        // "And back on".
        Force::Empty if !is_fragment(reading) => {
            !stance.is_question
                && !words.iter().any(|word| word.does(Function::SUBJECT | Function::AUXILIARY | Function::SOCIAL))
        }
        _ if !is_fragment(reading) => reading.nearest.is_asked(),
        Force::Bare | Force::Request | Force::Empty => !stance.is_question || may_ask,
        // "Do the same" opens as a question does.
        Force::Question => {
            let first = words.iter().find(|word| !word.does(Function::FILLER | Function::COMMA | Function::CORRECTION));
            let follows = stance.says(Cue::SAME) || stance.is_also || stance.goes_on || stance.objects;
            may_ask || follows && first.is_some_and(|word| word.roles().contains(Roles::LIGHT)) && !stance.is_question
        }
        Force::Remark => is_stated && (stance.objects || stance.is_also || is_query),
        Force::Being | Force::Able => is_query,
        _ => false,
    }
}

/// Whether it has no verb that says what to do, as "the study too" and "make it 5" have not.
pub(super) fn is_fragment(reading: &Reading) -> bool {
    let is_own_verb = |at: usize| {
        let is_general = Roles::LIGHT | Roles::BEING | Roles::SETTING | Roles::CHANGING;
        matches!(reading.labels[at], Label::Term(_)) && !reading.passage.words[at].roles().intersects(is_general)
    };
    !reading.offers.iter().any(Offer::is_implied)
        && !reading.layout.head.is_some_and(|head| head.is_verb && is_own_verb(head.at))
}

/// Whether its values are said as what something becomes: "make it 5", 5시로.
pub(super) fn is_revision(reading: &Reading) -> bool {
    let words = &reading.passage.words;
    let is_goal = |offer: &Offer| lang::case(words, offer.words.clone()).contains(Marks::TO);
    let makes_it = words.windows(2).any(|pair| pair[0].is_light() && pair[1].does(Function::PRONOUN));
    makes_it || words.iter().any(|word| word.roles().contains(Roles::CHANGING)) || reading.offers.iter().any(is_goal)
}

/// Whether it is only values, as 245는요? is. "Can I have a bagel" asks for more than the last look-up did.
pub(super) fn is_only_values(reading: &Reading) -> bool {
    reading.passage.words.iter().zip(&reading.labels).all(|(word, label)| match label {
        Label::Value(_) => !word.has(Marks::FAVOUR),
        Label::Grammar => !word.does(Function::PLEASE),
        _ => word.roles().intersects(Roles::BEING | Roles::ASKING),
    })
}
