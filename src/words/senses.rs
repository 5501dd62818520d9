//! All that one word may mean.

use std::ops::Deref;

use smallvec::SmallVec;

use super::{Concept, Roles, Sense, Sort, Tie};

/// What the sure senses amount to is kept with them, because every later stage asks it of every word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Senses {
    all: SmallVec<[Sense; 8]>,
    /// The broader meanings of the sure senses.
    implied: SmallVec<[Concept; 4]>,
    roles: Roles,
    /// A bit for each [`Sort`].
    sorts: u8,
}

impl Senses {
    pub(super) fn add(&mut self, sense: Sense) {
        if self.all.contains(&sense) {
            return;
        }
        self.all.push(sense);
        if let Some(meaning) = sense.concept.meaning().filter(|_| sense.tie > Tie::Loose) {
            self.sorts |= 1 << meaning.sort as u8;
            self.roles |= meaning.roles;
            for broader in meaning.implied() {
                self.roles |= broader.meaning().map_or(Roles::empty(), |broader| broader.roles);
                self.implied.push(broader);
            }
        }
    }

    pub fn implied(&self) -> &[Concept] {
        &self.implied
    }

    pub(super) fn roles(&self) -> Roles {
        self.roles
    }

    pub(super) fn include(&self, sort: Sort) -> bool {
        self.sorts & 1 << sort as u8 != 0
    }
}

impl Deref for Senses {
    type Target = [Sense];

    fn deref(&self) -> &[Sense] {
        &self.all
    }
}

impl FromIterator<Sense> for Senses {
    fn from_iter<I: IntoIterator<Item = Sense>>(each: I) -> Self {
        let mut senses = Self::default();
        each.into_iter().for_each(|sense| senses.add(sense));
        senses
    }
}
