//! Finds the best few whole readings of a message. A reading labels every word, and is scored by general
//! features whose amounts come from the spec's own examples.
//!
//! `plan` covers a message with passages; `attempt` holds one command against one passage, in which
//! `value`, `implied` and `text` offer spans to its parameters, `beam` picks among them, and `label` says what
//! the other words are.

mod address;
mod attempt;
mod beam;
mod border;
mod choices;
mod code;
pub(crate) mod feature;
mod fit;
mod implied;
pub(crate) mod items;
mod label;
mod literal;
mod offer;
mod plan;
mod prospect;
mod reading;
mod shortlist;
mod text;
mod times;
mod value;
mod weights;

use std::cell::OnceCell;
use std::rc::Rc;

pub(crate) use attempt::{Aim, Attempt};
pub(crate) use choices::Choices;
pub(crate) use fit::Strength;
pub(crate) use label::Label;
pub(crate) use offer::{Offer, Proof};
pub(crate) use plan::{Part, Whole};
pub(crate) use reading::{Reading, Tagged};
pub(crate) use text::is_quotative;
pub(crate) use weights::{BUILT_IN, Table, Weights};

use crate::analyse::{Cut, Cutter, Message};
use crate::arrange::Arrange;
use crate::model::Model;
use crate::request::Request;
use crate::spec::Channel;
use crate::text::Text;
use crate::value::Locale;
use crate::words::{Class, Word};
use feature::{Features, Score};

/// All that is known besides the text.
pub(crate) struct Scene<'a> {
    pub model: &'a Model,
    pub weights: &'a Weights,
    pub request: &'a Request,
    pub locale: Locale,
    pub choices: Choices<'a>,
    pub channel: Option<&'a Channel>,
    /// How many readings are kept at each step.
    pub breadth: usize,
}

/// Another cut of a text, if its best reading so far calls for one.
type Recut<'a, 't> = &'a dyn Fn(&Whole) -> Option<Message<'t>>;

/// Keeps each cut of a text for as long as its readings are in use.
#[derive(Default)]
pub(crate) struct Cuts<'t>([OnceCell<Message<'t>>; 5]);

impl<'t> Cuts<'t> {
    pub fn keep(&self, message: Message<'t>) -> &Message<'t> {
        let free = self.0.iter().find(|cell| cell.get().is_none()).expect("there is a cell for each cut");
        free.get_or_init(|| message)
    }
}

impl<'a> Scene<'a> {
    const BREADTH: usize = 4;

    /// `None` in a channel that the spec does not list.
    pub fn new(model: &'a Model, table: &'a Table, request: &'a Request, locale: Locale) -> Option<Self> {
        let channel = match request.channel.as_ref().filter(|_| !model.spec.channels.is_empty()) {
            Some(name) => Some(model.spec.channels.get(name)?),
            None => None,
        };
        let choices = Choices::new(&model.spec, &request.state);
        Some(Self {
            model,
            weights: table.weights(model.richness),
            request,
            locale,
            choices,
            channel,
            breadth: Self::BREADTH,
        })
    }

    pub fn offers(&self, command: usize) -> bool {
        self.channel.is_none_or(|channel| channel.commands.contains(&command) || channel.default == Some(command))
    }

    fn score(&self, weigh: impl FnOnce(&mut Score)) -> f32 {
        let mut score = Score { weights: &self.weights.rank, total: 0.0 };
        weigh(&mut score);
        score.total
    }

    fn rank(&self, features: &Features) -> f32 {
        features.dot(&self.weights.rank)
    }

    pub fn cutter<'t>(&self, text: Text<'t>) -> Cutter<'a, 't> {
        let names = self.choices.find_request_names(&text);
        Cutter::new(Rc::new(text), self.locale, &self.model.vocabulary, names)
    }

    /// The same text with its typos mended, if it has any.
    pub fn mended<'t>(&self, cutter: &Cutter<'a, 't>, first: &Message<'t>) -> Option<Message<'t>> {
        let mends = match self.is_all_free() {
            // One stray word is more likely a name than a word in the wrong keyboard layout.
            true => Some(cutter.source().layout_mends(&first.words))
                .filter(|mends| mends.len() * 2 > first.words.iter().filter(|word| word.is_content()).count())?,
            false => cutter.source().mends(&first.words, &self.choices.request_names_near(&first.text)),
        };
        (!mends.is_empty()).then(|| self.cutter(first.text.mended(&mends)).message(Cut::Mended))
    }

    fn is_all_free(&self) -> bool {
        self.model.spec.commands.iter().enumerate().all(|(at, command)| command.free_text || !self.offers(at))
    }

    /// The readings of a text, the best first. There is always one, if only as a fragment. Other cuts into
    /// words are tried when the first leaves something unexplained.
    pub fn read<'m, 't: 'm>(&self, original: &'t str, cuts: &'m Cuts<'t>) -> Vec<Whole<'m>> {
        let cutter = self.cutter(Text::new(original));
        if let Some(wholes) = self.read_as_example(&cutter, cuts) {
            return wholes;
        }
        let first = cuts.keep(cutter.message(Cut::Plain));
        if self.is_all_free() {
            return self.plan(self.mended(&cutter, first).map_or(first, |mended| cuts.keep(mended)));
        }
        let mut wholes = self.plan(first);
        let cutters: [Recut<'_, 't>; 3] = [
            &|best| cutter.divided(best.divisible(&self.model.spec).map(|word| word.stem)),
            &|best| best.unexplained().any(|word| word.span.len() > 1).then(|| cutter.message(Cut::BySpec)),
            &|best| {
                let may_be_typo = |word: &Word| word.class == Class::Unknown && !word.form.is_capitalised;
                let is_doubtful = best.unexplained().next().is_some() || best.in_loose_texts().any(may_be_typo);
                is_doubtful.then(|| self.mended(&cutter, first))?
            },
        ];
        for cut in cutters.into_iter().filter(|_| !self.is_too_long(first)) {
            if let Some(other) = cut(&wholes[0]).filter(|other| other.is_alternative_to(first)) {
                wholes.extend(self.plan(cuts.keep(other)).into_iter().filter(Whole::uses_its_mends));
                wholes.arrange_by(|a, b| b.score.total_cmp(&a.score));
            }
        }
        wholes
    }
}

#[cfg(test)]
pub(crate) mod tests;
