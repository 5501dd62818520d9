//! The few commands that are worth holding against a passage.

use smallvec::SmallVec;

use super::Scene;
use crate::analyse::Passage;
use crate::arrange::Arrange;
use crate::model::Ranked;

/// The most commands that are tried for the words that they share with a passage.
const MOST_NAMED: usize = 5;
/// And for their likeness to it.
const MOST_ALIKE: usize = 3;
/// A word that more commands have than this tells little.
const COMMONPLACE: usize = 64;
/// A command with less than this share of the leader's votes, or of its chance, cannot win.
const LEAST_VOTES: f32 = 0.3;
const LEAST_CHANCE: f64 = 0.02;

impl Scene<'_> {
    /// Those that have rules to try, which `free_text` commands have not.
    pub(super) fn shortlist(&self, passage: &Passage, alike: &[Ranked]) -> SmallVec<[usize; 8]> {
        let commands = &self.model.spec.commands;
        let mut shortlist = self.named(passage);
        let least = alike.first().map_or(0.0, |best| best.confidence * LEAST_CHANCE);
        let is_ruled = |own: &&Ranked| commands.get(own.class).is_some_and(|command| !command.free_text);
        for own in alike.iter().filter(is_ruled).take(MOST_ALIKE).filter(|own| own.confidence >= least) {
            shortlist.extend((!shortlist.contains(&own.class)).then_some(own.class));
        }
        shortlist
    }

    /// A word that few commands have says more than one that many have.
    fn named(&self, passage: &Passage) -> SmallVec<[usize; 8]> {
        let mut known: SmallVec<[&[u32]; 32]> = SmallVec::new();
        let nearby = (!passage.is_whole_message()).then(|| passage.nearby()).into_iter().flatten();
        for word in passage.words.iter().copied().chain(nearby) {
            let concepts = word.senses.iter().map(|sense| &sense.concept).chain(word.senses.implied());
            known.extend(concepts.filter_map(|concept| Some(self.model.by_concept.get(concept)?.as_slice())));
            known.extend(word.names.iter().map(|name| self.model.takers_of(*name)));
        }
        // Where a rare word has named some commands, a word that hundreds have only ranks those.
        let widest = if known.iter().any(|commands| commands.len() <= COMMONPLACE) { COMMONPLACE } else { usize::MAX };
        let named = known.iter().filter(|commands| commands.len() <= widest).flat_map(|commands| commands.iter());
        let mut named: SmallVec<[u32; 32]> = named.copied().filter(|&command| self.offers(command as usize)).collect();
        named.arrange();
        named.dedup();
        let votes = |command: &u32| {
            let having = known.iter().filter(|commands| commands.binary_search(command).is_ok());
            (having.map(|commands| 1.0 / commands.len() as f32).sum(), *command as usize)
        };
        let mut totals: SmallVec<[(f32, usize); 16]> = named.iter().map(votes).collect();
        totals.arrange_by(|a, b| b.0.total_cmp(&a.0));
        let least = totals.first().map_or(0.0, |(votes, _)| votes * LEAST_VOTES);
        totals.into_iter().take(MOST_NAMED).filter(|(votes, _)| *votes >= least).map(|(_, command)| command).collect()
    }
}
