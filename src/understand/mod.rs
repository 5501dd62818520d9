//! From a message to drafts of its calls.
//!
//! A message is read into words (`message`), covered with calls, asides and fragments at the least
//! cost (`plan`), and written out (`compose`). If anything is left unread it is read again: with
//! values taken apart, with the spec's words favoured, with typos mended. What the rules cannot place
//! goes to the classifier (`triage`), and then to the gate, which tells requests from chatter (`gate`).

mod answered;
mod carry;
mod compose;
mod explain;
mod follow_up;
mod gate;
mod message;
mod outcome;
mod plan;
mod training;
mod traits;
mod triage;

pub(crate) use answered::{Review, Subclause};
pub(crate) use outcome::{Context, FollowUp, Gloss, Part, Understanding, Unrouted};

use std::sync::OnceLock;

use crate::fill::Choices;
use crate::profile::Profiles;
use crate::route::Router;
use crate::spec::Spec;
use crate::text::{Mend, Span, Text};
use crate::value::{self, Found};
use crate::words::{Function, Marks, Source, Vocabulary, Word};
use message::Message;
use plan::{Plan, Step};
use training::Triage;

/// How many clauses and list items a message may have, for each call that it may make.
const PIECES_PER_CALL: usize = 8;

/// All that has been learned from a spec.
#[derive(Debug)]
pub(crate) struct Understander {
    pub spec: Spec,
    profiles: Profiles,
    /// Most specs need it only for a message that the rules cannot place.
    triage: OnceLock<Triage>,
    /// A fingerprint of each example of what is no request.
    ignored: Vec<u64>,
}

/// One request in the making.
#[derive(Clone, Copy)]
struct Scene<'a> {
    understander: &'a Understander,
    router: Router<'a>,
    context: Context<'a>,
    choices: &'a Choices<'a>,
    /// Where a request goes that fits no command of its channel.
    default: Option<usize>,
}

/// One way to split a text into words, and the best that can be made of them.
struct Reading {
    message: Message,
    plan: Plan,
}

impl Reading {
    /// Where a value is missing, a strange word was more likely that value than a slip for a filler.
    fn has_mended_a_value_away(&self, text: &Text) -> bool {
        let mut best =
            self.plan.segments.iter().filter(|own| own.step == Step::Call).flat_map(|own| own.attempts.first());
        best.any(|attempt| attempt.missing > 0)
            && self.message.words.iter().any(|word| !word.is_content() && text.is_mended(word.stem))
    }

    /// A reading is no better for having lost a 안 or a 못, though 안 is also "knew" and 못 a nail.
    fn keeps_negations_of(&self, first: &Self) -> bool {
        let count = |reading: &Self| {
            reading
                .message
                .words
                .iter()
                .filter(|word| word.does(Function::NOT) && word.span != word.stem || word.has(Marks::NEGATED))
                .count()
        };
        count(self) >= count(first)
    }
}

impl Understander {
    pub fn new(spec: Spec) -> Self {
        let profiles = Profiles::learn(&spec);
        let ignored = gate::fingerprints(&spec, &profiles.vocabulary);
        let understander = Self { spec, profiles, triage: OnceLock::new(), ignored };
        if understander.spec.commands.iter().any(|command| command.free_text) {
            understander.triage();
        }
        understander
    }

    fn triage(&self) -> &Triage {
        self.triage.get_or_init(|| Triage::train(&self.spec, &self.profiles.vocabulary))
    }

    /// Mends `text` if that makes it read better. The result's spans are those of the text afterwards.
    pub fn understand(&self, text: &mut Text, context: Context) -> Understanding {
        self.with_scene(context, |scene| scene.understand(text)).unwrap_or_default()
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.profiles.vocabulary
    }

    /// `None` in a channel that the spec does not list.
    fn with_scene<T>(&self, context: Context, act: impl FnOnce(Scene) -> T) -> Option<T> {
        let channel = match context.request.channel.as_ref().filter(|_| !self.spec.channels.is_empty()) {
            Some(name) => Some(self.spec.channels.get(name)?),
            None => None,
        };
        let router = Router {
            spec: &self.spec,
            profiles: &self.profiles,
            offered: channel.map(|own| own.commands.as_slice()),
            wants_runner_up: context.explain,
        };
        let choices = &Choices::new(&self.spec, &context.request.state);
        Some(act(Scene { understander: self, router, context, choices, default: channel.and_then(|own| own.default) }))
    }
}

impl Scene<'_> {
    fn with_source<T>(self, text: &Text, act: impl FnOnce(Source) -> T) -> T {
        let state_names = &self.choices.find_request_names(text);
        act(Source { state_names, ..Source::new(text, self.context.locale, &self.understander.profiles.vocabulary) })
    }

    fn mends(self, text: &Text, words: &[Word]) -> Vec<Mend> {
        let names: Vec<&str> = self.choices.request_names().map(|(spelling, _)| spelling).collect();
        self.with_source(text, |source| source.mends(words, &names))
    }

    fn understand(self, text: &mut Text) -> Understanding {
        let mut commands = self.router.spec.commands.iter().enumerate();
        if !commands.any(|(index, command)| !command.free_text && self.router.offers(index)) {
            return self.understand_freely(text);
        }
        let mut reading = self.read(text);
        if !reading.plan.is_final() && !self.is_too_long(&reading.message) {
            let mends = self.mends(text, &reading.message.words);
            let mended = (!mends.is_empty()).then(|| text.mended(&mends));
            if let Some((better, mended)) =
                mended.map(|mended| (self.read(&mended), mended)).filter(|(other, mended)| {
                    other.plan.cost < reading.plan.cost
                        && other.keeps_negations_of(&reading)
                        && !other.has_mended_a_value_away(mended)
                })
            {
                (reading, *text) = (better, mended);
            }
        }
        let understanding = self.compose(text, &reading.message, &reading.plan);
        Understanding { message: Some(reading.message), ..understanding }
    }

    /// A pasted log or table is one fragment, and its pieces are not tried as requests.
    fn is_too_long(self, message: &Message) -> bool {
        message.pieces.len() > self.router.spec.limits.calls.saturating_mul(PIECES_PER_CALL)
    }

    /// With only `free_text` commands on offer there are no words to account for.
    fn understand_freely(self, text: &mut Text) -> Understanding {
        let (mut words, mends) = self.with_source(text, |source| {
            let words = source.words();
            let mends = source.layout_mends(&words);
            // One stray word is more likely a name than Korean in the wrong layout.
            let is_layout = mends.len() * 2 > words.iter().filter(|word| word.is_content()).count();
            (words, if is_layout { mends } else { Vec::new() })
        });
        if !mends.is_empty() {
            *text = text.mended(&mends);
            words = self.with_source(text, |source| source.words());
        }
        let message = Message::new(text, words);
        self.compose(text, &message, &Plan::unplaced(&message))
    }

    fn read(self, text: &Text) -> Reading {
        self.with_source(text, |source| {
            let values = value::scan(text, source.locale);
            let plan = |words| {
                let message = Message::new(text, words);
                let plan =
                    if self.is_too_long(&message) { Plan::unplaced(&message) } else { self.plan(text, &message) };
                Reading { plan, message }
            };
            let mut best = plan(source.words_with(&values));
            if self.is_too_long(&best.message) {
                return best;
            }
            let weigh = |best: Reading, words: Vec<Word>| {
                let is_new = words.iter().map(|word| word.stem).ne(best.message.words.iter().map(|word| word.stem));
                let other = is_new.then(|| plan(words));
                other.filter(|other| other.plan.is_clean() && other.keeps_negations_of(&best)).unwrap_or(best)
            };
            if !best.plan.is_final()
                && let Some(spans) = divisible(&best, &values)
            {
                best = weigh(best, source.words_apart(&values, &spans));
            }
            if !best.plan.is_final() && best.message.words.iter().any(|word| word.stem.len() > 1) {
                best = weigh(best, Source { favours_spec: true, ..source }.words_with(&values));
            }
            best
        })
    }
}

/// The values that no command took, and that hold other values.
fn divisible(reading: &Reading, values: &[Found]) -> Option<Vec<Span>> {
    let unread =
        reading.plan.unread_words(&reading.message).filter(|word| !word.readings.is_empty()).map(|word| word.stem);
    let is_divisible = |span: &Span| {
        let from = values.partition_point(|found| found.span.start < span.start);
        let mut inner = values[from..].iter().take_while(|found| found.span.start < span.end);
        inner.any(|found| found.span != *span && span.contains(found.span))
    };
    Some(unread.filter(is_divisible).take(4).collect()).filter(|spans: &Vec<Span>| !spans.is_empty())
}
