//! The same spec under another `confidence`.

use std::sync::Arc;

use super::Parser;

impl Parser {
    /// This parser with another `confidence` than its spec's, to see what a threshold would do.
    ///
    /// The spec is learned anew only if the parser has clones, which keep their own threshold.
    #[must_use]
    pub fn with_confidence(mut self, confidence: f64) -> Self {
        if let Some(knowledge) = Arc::get_mut(&mut self.0) {
            knowledge.understander.spec.confidence = confidence;
            return self;
        }
        Self(Self::new(self.spec().clone()).0, self.1).with_confidence(confidence)
    }
}
