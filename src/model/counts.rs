//! How often things happen in examples. Counting is all the training that they need, so it is linear.

use rustc_hash::FxHashMap;

use crate::arrange::Arrange;
use crate::lang::Order;
use crate::words::{Concept, Key};

/// About how many words people use in requests.
const VOCABULARY: f32 = 2_000.0;

/// A parameter in sentences of one word order. It goes by name, so that commands can pool their counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SlotId(Key);

impl SlotId {
    pub fn new(name: Key, order: Order) -> Self {
        Self(name.then(order as u32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Event {
    /// A word in no value.
    Outside(Key),
    /// A word in some value, and in a text.
    InValue(Key),
    InText(Key),
    /// Two words in a row, where a value is the name of its parameter.
    Pair(Key, Key),
    /// A whole sentence so written.
    Frame(Key),
    /// The parameters of a sentence, in no order.
    Params(Key),
    /// The next value after one parameter's is another's.
    Next(Key, Key),
    /// One parameter's value is anywhere before another's.
    Before(Key, Key),
    /// The word beside a value, the two words there, and the first one's category.
    Beside(SlotId, Side, Key),
    BesidePair(SlotId, Side, Key),
    BesideCategory(SlotId, Side, Key),
    /// A meaning of the nearest word that says something.
    Near(SlotId, Side, Concept),
    /// The particles on a value's last word.
    Tail(SlotId, Key),
    /// A word of a value, and its category.
    Inside(SlotId, Key),
    InsideCategory(SlotId, Key),
    /// The category of a value's first or last word.
    End(SlotId, Side, Key),
    /// That word itself, and the last letters of a text.
    EndWord(SlotId, Side, Key),
    Suffix(SlotId, Key),
    /// The letters of a whole value.
    Value(SlotId, Key),
    /// The outermost token of what is read as one value, and whether the marks leave it out.
    Rim(Side, Key, bool),
}

#[derive(Debug, Default)]
pub(crate) struct Counts {
    events: FxHashMap<Event, u32>,
    /// For each parameter, and for what is in no value: how many words, and how many of them only once.
    words: FxHashMap<Option<SlotId>, (u32, u32)>,
    all_words: u32,
}

impl Event {
    /// For a word: where it is counted.
    fn place(self) -> Option<Option<SlotId>> {
        match self {
            Self::Outside(_) => Some(None),
            Self::Inside(slot, _) => Some(Some(slot)),
            _ => None,
        }
    }
}

impl Counts {
    /// Gives the new count.
    pub(super) fn add(&mut self, event: Event) -> u32 {
        let count = self.events.entry(event).or_default();
        *count += 1;
        if let Some(place) = event.place() {
            let (words, lone) = self.words.entry(place).or_default();
            (*words, *lone) = (*words + 1, *lone + u32::from(*count == 1) - u32::from(*count == 2));
            self.all_words += 1;
        }
        *count
    }

    pub fn of(&self, event: Event) -> f32 {
        self.events.get(&event).map_or(0.0, |&count| count as f32)
    }

    pub fn has(&self, event: Event) -> bool {
        self.events.contains_key(&event)
    }

    /// How often a word stands anywhere, and how often in no value.
    pub fn of_word(&self, lemma: Key) -> (f32, f32) {
        let outside = self.of(Event::Outside(lemma));
        (outside + self.of(Event::InValue(lemma)), outside)
    }

    /// The chance of a word that stands so often, in any message.
    pub fn chance(&self, count: f32) -> f32 {
        (count / (self.all_words as f32 + 1.0) + 1.0 / VOCABULARY) / 2.0
    }

    /// The logarithm of how much likelier a word is at a place than its `chance`. As Good and Turing have it,
    /// a place takes new words as readily as it took those that it has only once.
    pub fn lift(&self, place: Option<SlotId>, count: f32, chance: f32) -> f32 {
        let (words, lone) =
            self.words.get(&place).map_or((0.0, 1.0), |&(words, lone)| (words as f32, lone as f32 + 1.0));
        ((count / chance + lone) / (words + lone)).ln()
    }
}

/// A sentence in order, as its words outside values and the names of the parameters between them.
#[derive(Default)]
pub(crate) struct Sequence {
    items: smallvec::SmallVec<[Key; 24]>,
}

impl Sequence {
    pub fn push(&mut self, item: Key) {
        self.items.push(item);
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Key, Key)> {
        let items = || self.items.iter().copied();
        [Key::EDGE].into_iter().chain(items()).zip(items().chain([Key::EDGE]))
    }

    pub fn frame(&self) -> Event {
        Event::Frame(self.items.iter().fold(Key::EDGE, |key, item| key.then(item.0)))
    }
}

impl Event {
    pub fn params(names: impl Iterator<Item = Key>) -> Self {
        let mut names: smallvec::SmallVec<[Key; 8]> = names.collect();
        names.arrange();
        names.dedup();
        Self::Params(names.iter().fold(Key::EDGE, |key, name| key.then(name.0)))
    }
}
