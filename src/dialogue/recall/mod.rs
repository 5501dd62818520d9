//! What a message takes from the calls of the last one: their command, their subject, or all but one value.

mod choice;
mod done;
mod inheritance;
mod more;
mod relation;
mod subject;

use rust_decimal::Decimal;

use super::ellipsis::{self, Stance};
use super::{Sequel, spread};
use crate::analyse::Message;
use crate::decide::{CONSTRAINED, Decision, read_change};
use crate::draft::{Draft, Given, Routed};
use crate::lang::{Cue, Guards};

use crate::search::{Label, Offer, Proof, Reading, Scene, Strength, Whole};
use crate::spec::{Command, ParamKind};
use crate::value;
use crate::words::{Function, Roles, Word};

use choice::{are_same, one_of};
pub(crate) use done::Done;
use relation::Relation;

/// A longer message says for itself what it wants.
const MOST_WORDS: usize = 40;
/// The most other commands that are tried for a message that names none.
const MOST_RELATED: usize = 24;

/// What the words say that were taken out of a message before it is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Lifted {
    /// "All", or a time.
    pub qualifies: bool,
    pub adds: bool,
    pub repairs: bool,
}

/// What the message itself says of a call.
struct Said {
    draft: Draft,
    is_fragment: bool,
    is_only_values: bool,
    is_revision: bool,
    /// Whether its words show which sort of thing it is about.
    has_topic: bool,
    has_noun: bool,
    /// Whether it has a verb that few things share, as "water" is and "turn off" is not.
    has_own_verb: bool,
    /// A number with no unit or name, and the parameter that it was taken for.
    bare_number: Option<(usize, Decimal)>,
}

pub(super) struct Recall<'a> {
    scene: &'a Scene<'a>,
    message: &'a Message<'a>,
    best: &'a Whole<'a>,
    fresh: &'a Decision<'a>,
    done: &'a [Done],
    stance: Stance,
    /// Whether "all" or a time has been lifted out of the message.
    is_qualified: bool,
}

impl<'a> Recall<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        best: &'a Whole<'a>,
        fresh: &'a Decision<'a>,
        done: &'a [Done],
        lifted: Lifted,
    ) -> Option<Self> {
        let message = Some(fresh.message).filter(|own| !done.is_empty() && own.words.len() <= MOST_WORDS)?;
        let is_ignored = !scene.request.mentioned && scene.model.ignores(message);
        let mut stance = Stance::of(message);
        stance.is_also |= lifted.adds;
        stance.objects |= lifted.repairs;
        (!is_ignored).then_some(Self { scene, message, best, fresh, done, stance, is_qualified: lifted.qualifies })
    }

    fn command(&self, draft: &Draft) -> &'a Command {
        &self.scene.model.spec.commands[draft.command]
    }

    /// `None` when the message stands by itself.
    pub fn read(&self) -> Option<Sequel> {
        if self.stance.is_only(self.message, Cue::UNDO) && !self.done.iter().all(|done| self.is_query(&done.draft)) {
            return self.undo();
        }
        let is_plural = self.stance.says(Cue::PLURAL) || self.stance.says(Cue::ALL) && self.done.len() > 1;
        if self.stance.says(Cue::ALL | Cue::PLURAL) && !is_plural {
            return None;
        }
        let is_repeat = self.stance.repeats(self.message) && !self.is_settled();
        let mut each: Vec<Vec<Draft>> = Vec::new();
        for done in self.done.iter().filter(|done| !self.command(&done.draft).free_text) {
            let drafts = match is_repeat {
                true => Some(vec![self.merged(self.blank(done.draft.command), done, Relation::Again)]),
                false => self.follow(done),
            };
            each.extend(drafts.filter(|own| !each.iter().any(|other| are_same(own, other))));
        }
        let Some(mut drafts) = one_of(each, is_plural || is_repeat) else {
            return self.only_seems_new().then_some(Sequel::Doubt);
        };
        let later = self.fresh.drafts.iter().filter(|draft| draft.span != self.fresh.drafts[0].span);
        drafts.extend(later.filter(|_| !self.is_elliptical(&drafts)).cloned().collect::<Vec<_>>());
        Some(Sequel::Calls { drafts, asides: if self.is_settled() { self.fresh.asides.clone() } else { Vec::new() } })
    }

    /// "9 instead" is about the last call, though some other command needs no more than a number. After
    /// "down 10", the 20 of "the study 20" may be an amount.
    fn only_seems_new(&self) -> bool {
        let is_value = |said: &Said| {
            let is_other = self.done.iter().all(|done| done.draft.command != said.draft.command);
            let may_be_amount = |done: &Done| {
                let change = done.draft.occasion.change.filter(|_| done.draft.command == said.draft.command);
                change.is_some_and(|change| said.draft.gives(change.param)) && said.is_only_values && !said.is_revision
            };
            let leans = self.stance.objects || self.stance.is_also;
            said.is_fragment
                && (leans && is_other && !said.has_topic && said.draft.args.len() == 1
                    || self.done.iter().any(may_be_amount))
        };
        self.said_afresh().first().is_some_and(is_value)
    }

    /// Whether the drafts are a reading of the whole message.
    fn is_elliptical(&self, drafts: &[Draft]) -> bool {
        drafts[0].span == self.message.span_of(self.message.all())
    }

    /// Whether the message reads as calls by itself, though they may lack values.
    fn is_settled(&self) -> bool {
        let is_plain = |draft: &Draft| draft.rivals.is_empty() && !self.command(draft).free_text;
        !self.fresh.is_open() && !self.fresh.drafts.is_empty() && self.fresh.drafts.iter().all(is_plain)
    }

    fn is_query(&self, draft: &Draft) -> bool {
        self.scene.model.commands[draft.command].is_query
    }

    fn is_read_as(&self, draft: &Draft) -> bool {
        self.is_settled() && self.fresh.drafts[0].command == draft.command
    }

    fn lacks(&self, draft: &Draft) -> bool {
        self.command(draft).params.iter().enumerate().any(|(at, param)| param.is_required() && !draft.gives(at))
    }

    fn blank(&self, command: usize) -> Draft {
        let draft = Draft::new(command, Routed::Context, self.message.span_of(self.message.all()));
        Draft { confidence: CONSTRAINED, is_unsure: CONSTRAINED < self.command(&draft).confidence, ..draft }
    }

    fn undo(&self) -> Option<Sequel> {
        let is_own_command = |draft: &Draft| draft.confidence == 1.0 || self.command(draft).params.is_empty();
        let undone = |done: &Done| {
            let command = self.command(&done.draft).undo.filter(|_| done.draft.occasion.at.is_none())?;
            Some(vec![self.merged(self.blank(command), done, Relation::Undo)])
        };
        let deeds = self.done.iter().filter(|done| !self.is_query(&done.draft));
        match deeds.map(undone).collect::<Option<Vec<_>>>() {
            _ if self.is_qualified => None,
            Some(each) => {
                let drafts = one_of(each, self.stance.says(Cue::PLURAL | Cue::ALL))?;
                Some(Sequel::Calls { drafts, asides: Vec::new() })
            }
            None if self.is_settled() && self.fresh.drafts.iter().all(is_own_command) => None,
            None => Some(Sequel::CannotUndo),
        }
    }

    /// The calls that the message asks for, if it follows on this one.
    fn follow(&self, done: &Done) -> Option<Vec<Draft>> {
        // A new value for one item would stand for the whole list.
        if self.command(&done.draft).params.iter().any(|param| matches!(param.kind, ParamKind::Object(_))) {
            return self.more_of_item(done).filter(|_| !self.is_query(&done.draft)).map(|draft| vec![draft]);
        }
        if let Some(draft) = self.more_of(done).filter(|_| !self.is_settled() || self.lacks(&self.fresh.drafts[0])) {
            return Some(vec![draft]);
        }
        let complete = |said: Said| {
            let relation = self.relation(&said, done)?;
            let is_same = said.draft.command == done.draft.command;
            let is_whole = !said.is_fragment || self.is_settled();
            let own = said.draft.args.len();
            let draft = self.merged(said.draft, done, relation);
            let has_gained =
                draft.args.len() > own || relation != Relation::SameSubject || is_same && !self.is_settled();
            (has_gained && (is_whole || !self.lacks(&draft))).then(|| spread(&self.scene.model.spec, draft))
        };
        let fresh = self.said_afresh();
        let is_own = |said: &Said| {
            said.draft.command == done.draft.command || !said.is_fragment || said.has_topic && !self.stance.is_also
        };
        if let Some(said) = self.said_as_change(done).filter(|_| fresh.is_empty()) {
            return complete(said);
        }
        let again = || {
            self.said_by_qualifier(done)
                .or_else(|| self.with_count_placed(self.said_as(done.draft.command)?, done))
                .and_then(complete)
        };
        if !fresh.is_empty() {
            let again = (!is_own(&fresh[0])
                && (self.stance.refers() || self.stance.is_question || self.lacks(&fresh[0].draft)))
            .then(again)
            .flatten();
            // "Set it to 15" may read best as a command that "it" does not fit.
            let is_adrift = self.stance.points() && self.lacks(&fresh[0].draft) && !fresh[0].has_topic;
            let drafts =
                again.or_else(|| fresh.into_iter().map(complete).collect::<Option<Vec<_>>>().map(|all| all.concat()));
            if drafts.is_some() || !is_adrift {
                return drafts;
            }
        }
        again().or_else(|| {
            let shares_subject = |&command: &usize| {
                let blank = self.blank(command);
                command != done.draft.command
                    && self.scene.offers(command)
                    && !self.command(&blank).free_text
                    && !self.merged(blank, done, Relation::SameSubject).args.is_empty()
            };
            let related = (0..self.scene.model.commands.len()).filter(shares_subject).take(MOST_RELATED);
            let is_shown = |said: &Said| {
                let is_aimed = said.has_topic || said.is_revision || self.stance.points();
                !said.is_fragment || is_aimed && self.is_setting(&said.draft)
            };
            one_of(related.filter_map(|own| self.said_as(own)).filter(is_shown).filter_map(complete).collect(), false)
        })
    }

    /// The first request of a message that is settled by itself, once for each of its values.
    fn said_afresh(&self) -> Vec<Said> {
        let Some(reading) = self.best.readings().next().filter(|_| self.is_settled()) else { return Vec::new() };
        let first = self.fresh.drafts.iter().filter(|draft| draft.span == self.fresh.drafts[0].span);
        let said = |draft: &Draft| match draft.command == reading.command && draft.occasion.change.is_none() {
            true => self.said(draft.clone(), reading),
            false => Said::of_change(draft.clone()),
        };
        first.map(said).collect()
    }

    fn said_as_change(&self, done: &Done) -> Option<Said> {
        let all = Some(self.message.all()).filter(|_| self.scene.model.spec.has_dials)?;
        let (draft, _) = read_change(self.scene, self.message, all, Some(&done.draft))?;
        Some(Said::of_change(Draft { by: Routed::Context, ..draft }))
    }

    /// "No, at 4pm" and "the rest too" have nothing left once the time or the reach is lifted out.
    fn said_by_qualifier(&self, done: &Done) -> Option<Said> {
        let moves = |word: &Word| {
            (self.stance.objects || self.stance.points())
                && word.loose_roles().intersects(Roles::CHANGING | Roles::SHIFTING)
        };
        let is_empty = (self.is_qualified || self.is_moved_to_now(done))
            && self.stance.has_only(self.message, Cue::INSTEAD | Cue::AGAIN | Cue::NEXT, moves)
            && !self.message.words.iter().any(|word| {
                word.does(Function::NO)
                    || word.does(Function::ADVERB_PARTICLE | Function::MORE) && !word.does(Function::FILLER)
            });
        let is_revision = self.message.words.iter().any(|word| word.is_content())
            && self.stance.points()
            && done.draft.occasion.at.is_some();
        let draft = self.blank(done.draft.command);
        is_empty.then(|| Said {
            is_fragment: true,
            is_revision,
            has_topic: false,
            has_noun: false,
            ..Said::of_change(draft)
        })
    }

    fn said_as(&self, command: usize) -> Option<Said> {
        let reading = ellipsis::read(self.scene, self.message, &self.stance, command)?;
        let draft = self.blank(command);
        let (args, _) = reading.args(|param| self.command(&draft).params[param].list);
        let args = args.into_iter().filter(|arg| arg.span.is_some() || !ellipsis::is_fragment(&reading)).collect();
        Some(self.said(Draft { args, ..draft }, &reading))
    }

    fn said(&self, draft: Draft, reading: &Reading) -> Said {
        let (gap, params) = (reading.nearest.gap, &self.command(&draft).params);
        let is_noun = |(at, label): (usize, &Label)| {
            matches!(label, Label::Term(_) | Label::Scenery)
                && reading.layout.head.is_none_or(|head| head.at != at || !head.is_verb)
        };
        // Degrees are a thermostat's, and "turbo" is a mode.
        let is_telling = |offer: &Offer| {
            let is_state = matches!(params[offer.param].kind, ParamKind::Choice(_))
                && self.sets(&draft)
                && !self.is_subject(&draft, offer.param);
            offer.is_distinct() && (is_state || params[offer.param].kind.is_amount())
        };
        let (words, model) = (&reading.passage.words, &self.scene.model.commands[draft.command]);
        let is_own_verb = |at: usize| {
            let shared = Roles::AFFIRMING | Roles::DENYING | Roles::VERSATILE | Roles::USUAL | Roles::LIGHT;
            matches!(reading.labels[at], Label::Term(_))
                && !words[at].roles().intersects(shared)
                && !Guards::of_meaning(words[at]).contains(Guards::UNDOING)
        };
        let bare_number = |offer: &Offer| {
            let is_bare = offer.proof == Proof::Fit(Strength::Bare)
                && offer.words.len() == 1
                && !words.iter().any(|word| model.slots[offer.param].is_named_by(word));
            match offer.args.first()?.given {
                Given::Reading(value::Reading::Number(number)) if is_bare => Some((offer.param, number)),
                _ => None,
            }
        };
        Said {
            is_fragment: ellipsis::is_fragment(reading),
            has_own_verb: reading.layout.head.is_some_and(|head| is_own_verb(head.at)),
            bare_number: reading.offers.iter().find_map(bare_number),
            is_only_values: ellipsis::is_only_values(reading),
            is_revision: ellipsis::is_revision(reading),
            has_topic: gap.found_keys > 0 || reading.offers.iter().any(is_telling),
            has_noun: reading.labels.iter().enumerate().any(is_noun),
            draft,
        }
    }
}

impl Said {
    /// 꺼줘, whose object Korean leaves unsaid.
    fn is_bare_verb(&self) -> bool {
        !self.is_fragment && !self.has_noun && self.draft.args.is_empty()
    }

    fn of_change(draft: Draft) -> Self {
        Self {
            draft,
            is_fragment: false,
            is_only_values: false,
            is_revision: false,
            has_topic: true,
            has_noun: true,
            has_own_verb: false,
            bare_number: None,
        }
    }
}
