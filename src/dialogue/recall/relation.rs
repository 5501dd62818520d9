//! How a request stands to a call that is done: it repeats it, corrects it, or only shares its subject.

use super::{Done, Recall, Said};
use crate::analyse::Passage;
use crate::draft::{Arg, Draft, Given};
use crate::lang::Cue;
use crate::search::{Aim, Attempt};
use crate::value;
use crate::words::{Function, Marks, Roles, Word};

const HOURS_ON_A_CLOCK: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    /// The same call with other values.
    Again,
    /// The same, but for another item, which has its own count and options.
    NextItem,
    Correction,
    /// Another call about the same thing.
    SameSubject,
    Undo,
}

impl Recall<'_> {
    pub(super) fn relation(&self, said: &Said, done: &Done) -> Option<Relation> {
        let (draft, is_same) = (&said.draft, said.draft.command == done.draft.command);
        let is_terse = is_same && (!said.has_noun || draft.occasion.change.is_some()) || said.is_bare_verb();
        match () {
            // A request that is whole takes nothing, not even an option, unless it says so or names nothing itself.
            () if !self.lacks(draft) && !self.stance.refers() && !is_terse => None,
            () if !is_same => self.to_other_command(said, done),
            // The state may or may not hold the first change, so there is no telling where a second would count from.
            () if draft.occasion.change.is_some() => (!self.corrects(said, done)).then_some(Relation::SameSubject),
            () if self.message.words.iter().any(|word| word.does(Function::MORE) && !word.does(Function::AND)) => None,
            () if self.is_query(draft) => self.to_same_query(said, done),
            () => self.to_same_deed(said, done),
        }
    }

    fn to_other_command(&self, said: &Said, done: &Done) -> Option<Relation> {
        let draft = &said.draft;
        if self.command(&done.draft).undo == Some(draft.command) && draft.args.is_empty() && !said.is_fragment {
            return Some(Relation::Undo);
        }
        let leans = self.stance.points() || self.is_setting(draft) || said.is_bare_verb();
        let is_related = said.has_topic
            || said.has_own_verb && self.stance.points()
            || self.stance.says(Cue::THERE)
            || self.are_related(draft.command, done.draft.command);
        // What takes a deed back is for its `undo` to say.
        let is_guess = self.stance.says(Cue::UNDO) && !said.has_noun && !self.is_query(&done.draft);
        (leans && is_related && !is_guess).then_some(Relation::SameSubject)
    }

    fn to_same_query(&self, said: &Said, done: &Done) -> Option<Relation> {
        let (stance, lacks) = (&self.stance, self.lacks(&said.draft));
        let is_named = said.has_noun || self.is_read_as(&said.draft) || stance.says(Cue::SAME);
        let is_same_question = match said.is_only_values {
            true => lacks || stance.refers() || stance.is_question && said.draft.args.len() == 1 || !self.is_settled(),
            false => is_named && (self.corrects(said, done) || lacks && stance.refers()),
        };
        match is_same_question && self.is_news(said, done) {
            true => Some(Relation::Again),
            false => (stance.points() && !said.is_fragment).then_some(Relation::SameSubject),
        }
    }

    fn to_same_deed(&self, said: &Said, done: &Done) -> Option<Relation> {
        let (stance, draft, is_news) = (&self.stance, &said.draft, self.is_news(said, done));
        // "Up 5", and then "no, 10": nothing says whether that is the amount or the new value.
        let is_unclear =
            done.draft.occasion.change.is_some_and(|change| draft.gives(change.param)) && !said.is_revision;
        // "And make it 200 grams" is about the call that was made.
        let goes_on = stance.goes_on && !(said.is_revision && stance.points());
        // 안방은 4시에, after a call for 3 o'clock.
        let has_own_time = self.is_qualified
            && done.draft.occasion.at.is_some()
            && self.brings_news(draft, done)
            && !self.corrects(said, done);
        let adds = stance.is_also || stance.says(Cue::SAME) || said.is_fragment && (goes_on || has_own_time);
        let is_partial = self.lacks(draft) || said.is_fragment || stance.says(Cue::SAME);
        let revises = said.is_revision && !said.has_noun && (stance.points() || !self.is_settled());
        let may_be_hour = said.bare_number.is_some_and(|(_, number)| number <= HOURS_ON_A_CLOCK.into());
        match () {
            () if is_unclear && said.is_fragment => None,
            () if said.is_fragment && may_be_hour && done.has_clock() => None,
            () if is_news && !adds && self.corrects(said, done) => Some(Relation::Correction),
            () if is_news && adds && is_partial => self.as_addition(draft, done),
            () if self.is_setting(draft) => Some(Relation::SameSubject),
            () if said.is_fragment => (is_news && revises).then_some(Relation::Correction),
            () if stance.says(Cue::AGAIN) && draft.args.is_empty() && !self.sets(draft) => Some(Relation::Again),
            () => stance.points().then_some(Relation::SameSubject),
        }
    }

    /// "An extra shot too" is about the order that was made, and no second one.
    fn as_addition(&self, draft: &Draft, done: &Done) -> Option<Relation> {
        let params = &self.command(draft).params;
        let replaces_one = self.is_qualified || draft.args.iter().any(|arg| done.draft.gives(arg.param));
        let is_item = params.iter().any(|param| param.is_count() && !param.is_required());
        let names_item = draft.args.iter().any(|arg| params[arg.param].is_required());
        // The same order for another table or room has the same count.
        let slots = &self.scene.model.commands[draft.command].slots;
        let is_place =
            |at: usize| params[at].is_count() || slots[at].cases.intersects(Marks::GOAL | Marks::AT | Marks::FOR);
        let has_item = (0..params.len()).any(|at| params[at].is_required() && !is_place(at));
        let is_same = self.stance.says(Cue::SAME) || has_item && draft.args.iter().all(|arg| is_place(arg.param));
        let relation = if is_item && !is_same { Relation::NextItem } else { Relation::Again };
        (replaces_one && (names_item || !is_item)).then_some(relation)
    }

    fn is_news(&self, said: &Said, done: &Done) -> bool {
        self.is_qualified || self.is_moved_to_now(done) || self.brings_news(&said.draft, done)
    }

    pub(super) fn brings_news(&self, draft: &Draft, done: &Done) -> bool {
        draft.args.iter().any(|arg| !has_value(&done.draft, arg))
    }

    /// "No, now", after a call for later.
    pub(super) fn is_moved_to_now(&self, done: &Done) -> bool {
        let mut words = self.message.words.iter().zip(&self.stance.cues);
        done.draft.occasion.at.is_some() && words.any(|(word, cue)| word.is_now() && !cue.contains(Cue::NEXT))
    }

    /// An apology may as well open a new request, if that is whole.
    fn corrects(&self, said: &Said, done: &Done) -> bool {
        let is_partial = self.lacks(&said.draft) || said.is_fragment && !said.has_noun;
        // A whole order that corrects its own count is not about the last one, though that had the same.
        let is_one_value = self.lacks(&said.draft) || said.draft.args.len() == 1;
        self.stance.objects || is_partial && (self.stance.says(Cue::INSTEAD) || is_one_value && self.withdraws(done))
    }

    /// 거실 말고 안방, where the living room is what the call was for.
    fn withdraws(&self, done: &Done) -> bool {
        if self.message.withdrawn.is_empty() {
            return false;
        }
        let passage = Passage::new(self.message, self.message.all());
        let attempt = Attempt::new(self.scene, passage.into(), done.draft.command, Aim::Answer(None));
        let was_given = |word, param| {
            attempt.fit(param, word).is_some_and(|fit| {
                let arg = Arg { param, given: fit.given, span: None, source: fit.source };
                has_value(&done.draft, &arg) || arg.time().is_some() && done.draft.gives(param) && !self.is_settled()
            })
        };
        let params = 0..self.command(&done.draft).params.len();
        let was_switched = |word: &Word| {
            let says = |role| word.roles().contains(role);
            let is_own = |arg: &Arg| matches!(&arg.given, Given::Json(held) if held.as_bool().is_some_and(|on| says(if on { Roles::AFFIRMING } else { Roles::DENYING })));
            done.draft.args.iter().any(is_own)
        };
        self.message
            .withdrawn
            .iter()
            .any(|word| was_switched(word) || params.clone().any(|param| was_given(word, param)))
    }
}

/// Whether the call was made with this very choice or number.
fn has_value(done: &Draft, arg: &Arg) -> bool {
    done.args.iter().filter(|own| own.param == arg.param).any(|own| match (&own.given, &arg.given) {
        (Given::Json(held), Given::Choice(value)) => held == value,
        (Given::Json(held), Given::Boolean(value)) => held == value,
        (Given::Json(held), Given::Reading(reading)) => {
            let said = match reading {
                value::Reading::Number(amount) | value::Reading::Percent(amount) => amount,
                value::Reading::Quantity(quantity) => &quantity.amount,
                value::Reading::Money(money) => &money.amount,
                _ => return false,
            };
            held.get("amount").unwrap_or(held).to_string().parse() == Ok(*said)
        }
        _ => false,
    })
}
