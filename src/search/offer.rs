//! Some words that could be the value of a parameter.

use std::ops::Range;

use smallvec::SmallVec;

use super::fit::Strength;
use crate::draft::Arg;
use crate::model::Closeness;
use crate::spec::{Command, ParamKind};
use crate::text::Span;
use crate::value::time::Time;

/// What shows that the words are that value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// A grammar or a lexicon reads them.
    Fit(Strength),
    /// They say what the value was: the 3 of "from 3 to 5".
    Superseded,
    /// They imply it, by the spec's marks or else as any word for on or off does.
    Implied(Option<Closeness>),
    Switch {
        is_loose: bool,
    },
    /// To name an option is to ask for it.
    Mention,
    // The rest are texts.
    Quotes,
    /// A colon, "called" or a quotative particle announces it.
    Announcer,
    Regex,
    /// It stands where the text should, and does not match the regex.
    Malformed,
    Neighbours,
}

#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub param: usize,
    /// With any counter after them.
    pub words: Range<usize>,
    pub span: Span,
    /// One time may fill several parameters. A text has none until it is chosen.
    pub args: SmallVec<[Arg; 1]>,
    pub proof: Proof,
    /// How much better the words score as this than as no value.
    pub gain: f32,
}

impl Offer {
    pub(super) fn text(param: usize, words: Range<usize>, span: Span, proof: Proof) -> Self {
        Self { param, words, span, args: SmallVec::new(), proof, gain: 0.0 }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.proof, Proof::Quotes | Proof::Announcer | Proof::Regex | Proof::Malformed | Proof::Neighbours)
    }

    pub fn is_implied(&self) -> bool {
        matches!(self.proof, Proof::Implied(_) | Proof::Switch { .. } | Proof::Mention)
    }

    /// Whether it is taken only so that the user hears what is wrong with it.
    pub fn is_misfit(&self) -> bool {
        matches!(self.proof, Proof::Fit(Strength::Misfit) | Proof::Malformed)
    }

    /// Whether it fits by its sort alone, as a bare number does not.
    pub fn is_distinct(&self) -> bool {
        matches!(self.proof, Proof::Fit(Strength::Exact | Strength::Likely) | Proof::Regex)
    }

    /// Whether a parameter for a day gets a part of the day too, which may have been meant for another: "Friday lunch".
    pub(super) fn cuts_a_time_short(&self, command: &Command) -> bool {
        let [arg] = &self.args[..] else { return false };
        matches!(command.params[arg.param].kind, ParamKind::Date(_))
            && arg.time().is_some_and(Time::has_only_part_of_day)
    }

    pub fn fills(&self, param: usize) -> bool {
        self.proof != Proof::Superseded && (self.param == param || self.args.iter().any(|arg| arg.param == param))
    }
}
