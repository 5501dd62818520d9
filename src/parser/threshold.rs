//! The same spec under another `confidence`.

use std::sync::Arc;

use super::Parser;

impl Parser {
    /// The spec is learned anew only if the parser has clones, which keep their own threshold.
    pub(crate) fn with_confidence(mut self, confidence: f64) -> Self {
        if let Some(knowledge) = Arc::get_mut(&mut self.0) {
            let spec = &mut knowledge.model.spec;
            spec.confidence = confidence;
            spec.commands.iter_mut().filter(|own| !own.has_own_confidence).for_each(|own| own.confidence = confidence);
            return self;
        }
        Self(Self::new(self.spec().clone()).0, self.1).with_confidence(confidence)
    }
}
