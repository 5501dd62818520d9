//! Turns a pattern into a frame, without writing its alternatives out.

use super::example::Outline;
use super::{Compiler, is_general, is_idle};
use crate::lang::{self, Force};
use crate::model::frame::{Frame, Shape};
use crate::model::pattern::{PLACEHOLDER, samples};
use crate::model::trigger::Trigger;
use crate::spec::{Pattern, Piece};
use crate::words::Function;

impl Compiler<'_> {
    /// A pattern counts as its tree, and as its samples, in which "turn" and "on" have become one word.
    pub(super) fn add_pattern(&mut self, pattern: &Pattern, sampled: &[Outline]) {
        let frame = |shape, force| Frame { shape, force, is_pattern: true, source: pattern.source.clone() };
        let force =
            sampled.first().map(|first| first.force).filter(|&force| sampled.iter().all(|own| own.force == force));
        let shape = self.pattern_shape(&pattern.root, true);
        self.add_frame(frame(shape, force.unwrap_or(Force::Request)));
        if !pattern.root.sets_a_value() {
            sampled.iter().for_each(|outline| self.add_frame(frame(outline.shape(|_| true), outline.force)));
        }
    }

    fn pattern_shape(&mut self, piece: &Piece, is_whole: bool) -> Shape {
        match piece {
            Piece::Word(word) => self.phrase_shape(word),
            Piece::Param(param) => Shape::Param(*param),
            Piece::Set { param, value } => Shape::Set(*param, value.clone()),
            Piece::Sequence(parts) => {
                (!is_whole).then(|| self.implied_value(parts)).flatten().unwrap_or_else(|| self.sequence_shape(parts))
            }
            Piece::AnyOrder(parts) => Shape::All(parts.iter().map(|part| self.pattern_shape(part, false)).collect()),
            Piece::OneOf(parts) => Shape::Any(parts.iter().map(|part| self.pattern_shape(part, false)).collect()),
            Piece::Optional(part) => Shape::Optional(Box::new(self.pattern_shape(part, false))),
            Piece::Rule(part) => self.pattern_shape(part, is_whole),
        }
    }

    /// Words in a row are read together, since they may be one phrase or a value's particle.
    fn sequence_shape(&mut self, parts: &[Piece]) -> Shape {
        let mut shapes = Vec::new();
        for run in parts.chunk_by(|a, b| matches!((a, b), (Piece::Word(_) | Piece::Param(_), Piece::Word(_)))) {
            let others = run.iter().filter(|part| !matches!(part, Piece::Word(_)));
            shapes.extend(others.map(|part| self.pattern_shape(part, false)));
            let spelled = run.iter().filter_map(|part| match part {
                Piece::Word(word) => Some(word.as_str()),
                Piece::Param(_) => Some(PLACEHOLDER),
                _ => None,
            });
            shapes.push(self.phrase_shape(&spelled.collect::<Vec<_>>().join(" ")));
        }
        Shape::All(shapes)
    }

    /// `(on {power=true})`: words that imply a value, wherever they stand.
    fn implied_value(&mut self, parts: &[Piece]) -> Option<Shape> {
        let (sets, words): (Vec<&Piece>, Vec<&Piece>) =
            parts.iter().partition(|part| matches!(part, Piece::Set { .. }));
        if sets.is_empty() {
            return None;
        }
        let phrases = samples(&Piece::Sequence(words.into_iter().cloned().collect()));
        if phrases.iter().any(|phrase| !phrase.marks.is_empty()) {
            return None;
        }
        let mut shapes = Vec::new();
        for set in sets {
            let Piece::Set { param, value } = set else { continue };
            for phrase in &phrases {
                let message = self.read(&phrase.text).message;
                self.model.triggers.extend(Trigger::new(*param, value, &message.text, &message.words));
            }
            shapes.push(Shape::Param(*param));
        }
        Some(Shape::All(shapes))
    }

    fn phrase_shape(&mut self, phrase: &str) -> Shape {
        if phrase.is_empty() || phrase == PLACEHOLDER {
            return Shape::All(Vec::new());
        }
        let words = self.read(phrase).message.words;
        let counts =
            |word: &&_| !is_idle(word) || words.len() == 1 && word.does(Function::WH | Function::ADVERB_PARTICLE);
        let shapes = words.iter().filter(counts).filter_map(|word| {
            let term = self.model.terms.add(word, word.reservations(), self.synonyms)?;
            let own = &mut self.model.terms.all[term];
            own.is_in_pattern = true;
            let is_verb = word.is_predicate() || own.is_head && lang::of_word(word).may_be_verb(word);
            own.is_head |= is_verb;
            let shape = if is_verb { Shape::Head(term) } else { Shape::Key(term) };
            (!is_general(word) && !word.does(Function::PREPOSITION)).then_some(shape)
        });
        Shape::All(shapes.collect())
    }
}
