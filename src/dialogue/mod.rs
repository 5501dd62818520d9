//! What a message means beyond its own calls: what it takes from the last ones, how far it reaches, and when.
//!
//! Each of these is the same search under a constraint. `qualifier` reads the message without the words that
//! widen or delay it, `ellipsis` holds it to one command, and `steps` reads it as two turns. Whatever they cannot
//! account for in full is left as the first decision had it.

mod ellipsis;
mod interlude;
mod near_miss;
mod qualifier;
mod reach;
mod recall;
mod revision;
mod schedule;
mod steps;

pub(crate) use interlude::{Interlude, interlude, is_bare_yes, is_comment, request_after_yes};
pub(crate) use reach::{all_in_answer, is_for_all_options, spread};
pub(crate) use recall::Done;
pub(crate) use revision::{may_be_smaller_change, revised};

use crate::analyse::{Cut, Message};
use crate::decide::{Decision, decide};
use crate::draft::Draft;
use crate::search::{Scene, Whole};
use crate::text::{Span, Text};
use crate::validate::Validator;
use qualifier::Qualifiers;
use recall::{Lifted, Recall};

/// What stands in the place of a message's first decision.
pub(crate) enum Sequel {
    Calls {
        drafts: Vec<Draft>,
        asides: Vec<Span>,
    },
    /// It takes back a call that no command can.
    CannotUndo,
    /// It leans on the last calls, and so may not be the call that it seems to be by itself.
    Doubt,
}

/// `done` are the calls of the last message, if they count.
pub(crate) fn sequel(
    scene: &Scene,
    validator: Validator,
    best: &Whole,
    decision: &Decision,
    done: &[Done],
) -> Option<Sequel> {
    let reader = Reader { scene, validator, done, repairs: false };
    // The best reading may have taken apart "in ten minutes", or found a word of the spec inside "undo".
    let cut = decision.message.cut;
    let plain = (cut == Cut::Divided || cut == Cut::BySpec && !done.is_empty())
        .then(|| scene.cutter(Text::new(decision.message.text.original())).message(Cut::Plain));
    let message = plain.as_ref().unwrap_or(decision.message);
    let gist = (!done.is_empty()).then(|| message.gist(&scene.model.vocabulary, false)).flatten();
    let trimmed = |repairs: bool| {
        let gist = gist.as_ref().filter(|gist| gist.repairs == repairs)?;
        Reader { repairs, ..reader }.reread(&gist.message)
    };
    let uncut = || reader.reread(plain.as_ref().filter(|_| cut == Cut::BySpec)?);
    let standing = || {
        let (drafts, asides) =
            reader.calls(&gist.as_ref().filter(|gist| decision.is_open() && !gist.repairs)?.message)?;
        Some(Sequel::Calls { drafts, asides })
    };
    let in_steps = || (scene.model.spec.has_qualifiers && decision.is_open()).then(|| steps::read(reader, message))?;
    let near_miss = || {
        let draft = near_miss::read(scene, validator, decision).filter(|_| decision.fragments.is_empty())?;
        Some(Sequel::Calls { drafts: vec![draft], asides: decision.asides.clone() })
    };
    // Read as it stands, a correction could pass for one more request.
    trimmed(true)
        .or_else(uncut)
        .or_else(|| reader.read(if cut == Cut::Divided { message } else { decision.message }, best, decision))
        .or_else(|| trimmed(false))
        .or_else(standing)
        .or_else(in_steps)
        .or_else(near_miss)
}

/// Reads messages that follow on the same calls.
#[derive(Clone, Copy)]
struct Reader<'a> {
    scene: &'a Scene<'a>,
    validator: Validator<'a>,
    done: &'a [Done],
    /// Whether words that were trimmed off say that those calls were a mistake.
    repairs: bool,
}

impl Reader<'_> {
    /// `None` when its `decision` stands.
    fn read(self, message: &Message, best: &Whole, decision: &Decision) -> Option<Sequel> {
        let lifted = Lifted { repairs: self.repairs, ..Lifted::default() };
        let qualified = self.scene.model.spec.has_qualifiers.then(|| self.qualified(message, decision)).flatten();
        qualified.or_else(|| Recall::new(self.scene, best, decision, self.done, lifted)?.read())
    }

    fn reread(self, message: &Message) -> Option<Sequel> {
        let wholes = self.scene.plan(message);
        self.read(message, &wholes[0], &decide(self.scene, &wholes))
    }

    fn qualified(self, message: &Message, decision: &Decision) -> Option<Sequel> {
        let Self { scene, validator, done, repairs } = self;
        let qualifiers = Qualifiers::find(scene, message, &decision.drafts, done)?;
        let (rest, lifted) = (qualifiers.remainder(), qualifiers.lifted());
        let wholes = scene.plan(&rest);
        let fresh = decide(scene, &wholes);
        let lifted = Lifted { repairs: repairs || lifted.repairs, ..lifted };
        let drafts = match Recall::new(scene, &wholes[0], &fresh, done, lifted).and_then(|recall| recall.read()) {
            Some(Sequel::Calls { drafts, .. }) => drafts,
            Some(_) => return None,
            None if fresh.is_open() => return None,
            None => fresh.drafts,
        };
        Some(Sequel::Calls { drafts: qualifiers.apply(validator, &rest, drafts)?, asides: fresh.asides })
    }

    /// The calls and asides of a message, if all of it is understood.
    fn calls(self, message: &Message) -> Option<(Vec<Draft>, Vec<Span>)> {
        let wholes = self.scene.plan(message);
        let fresh = decide(self.scene, &wholes);
        let (drafts, asides) = match self.read(message, &wholes[0], &fresh) {
            Some(Sequel::Calls { drafts, asides }) => (drafts, asides),
            None if fresh.fragments.is_empty() => (fresh.drafts, fresh.asides),
            _ => return None,
        };
        (!drafts.is_empty() && !drafts.iter().any(Draft::is_open)).then_some((drafts, asides))
    }
}
