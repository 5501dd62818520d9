//! What a message means beyond its own calls: what it takes from the last ones, how far it reaches, and when.
//!
//! Each of these is the same search under a constraint. `qualifier` reads the message without the words that
//! widen or delay it, and `ellipsis` holds it to one command. Whatever they cannot account for in full is left
//! as the first decision had it.

mod ellipsis;
mod interlude;
mod near_miss;
mod qualifier;
mod reach;
mod recall;
mod schedule;

pub(crate) use interlude::{Interlude, interlude, is_bare_yes, request_after_yes};
pub(crate) use reach::{all_in_answer, is_for_all_options, spread};
pub(crate) use recall::Done;

use crate::analyse::Cut;
use crate::decide::{Decision, decide};
use crate::draft::Draft;
use crate::search::{Scene, Whole};
use crate::text::{Span, Text};
use crate::validate::Validator;
use qualifier::Qualifiers;
use recall::Recall;

/// What stands in the place of a message's first decision.
pub(crate) enum Sequel {
    Calls {
        drafts: Vec<Draft>,
        asides: Vec<Span>,
    },
    /// It takes back a call that no command can.
    CannotUndo,
}

/// `done` are the calls of the last message, if they count.
pub(crate) fn sequel(
    scene: &Scene,
    validator: Validator,
    best: &Whole,
    decision: &Decision,
    done: &[Done],
) -> Option<Sequel> {
    let qualified = || {
        // The "in ten minutes" that the best reading has taken apart is one time again.
        let plain = (decision.message.cut == Cut::Divided)
            .then(|| scene.cutter(Text::new(decision.message.text.original())).message(Cut::Plain));
        let qualifiers =
            Qualifiers::find(scene, plain.as_ref().unwrap_or(decision.message), &decision.drafts, done.len())?;
        let rest = qualifiers.remainder();
        let wholes = scene.plan(&rest);
        let fresh = decide(scene, &wholes);
        let drafts = match Recall::new(scene, &wholes[0], &fresh, done, true).and_then(|recall| recall.read()) {
            Some(Sequel::Calls { drafts, .. }) => drafts,
            _ if fresh.is_open() => return None,
            _ => fresh.drafts,
        };
        Some(Sequel::Calls { drafts: qualifiers.apply(validator, &rest, drafts)?, asides: fresh.asides })
    };
    let recalled = || Recall::new(scene, best, decision, done, false)?.read();
    let near_miss = || {
        let draft = near_miss::read(scene, validator, decision).filter(|_| decision.fragments.is_empty())?;
        Some(Sequel::Calls { drafts: vec![draft], asides: decision.asides.clone() })
    };
    scene.model.spec.has_qualifiers.then(qualified).flatten().or_else(recalled).or_else(near_miss)
}
