//! How much malgwi takes on before it refuses.

/// Bounds on specs and requests. Past one comes a quick refusal that names it.
///
/// ```
/// let mut limits = malgwi::Limits::default();
/// limits.message_chars = 2_000;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The length of a message in characters: 40,000, which is Slack's own cap.
    pub message_chars: usize,
    /// The size of one request as JSON: 4 MiB.
    pub request_bytes: usize,
    /// The calls in one message: 64.
    pub calls: usize,
    /// The items in one list of objects: 256.
    pub items: usize,
    /// The questions for an LLM about one message: 16.
    pub questions: usize,
    /// The size of a spec: 32 MiB.
    pub spec_bytes: usize,
    /// The size of one lexicon file: 64 MiB.
    pub lexicon_bytes: usize,
    /// The values and names in all the lexicons of a spec: 2,000,000.
    pub lexicon_names: usize,
    /// How deep brackets and rules nest in a pattern, and lists and maps in a spec: 32. More than 64
    /// counts as 64, since each level takes room on the stack.
    pub nesting: usize,
    /// The words, parameters and groups of one pattern, with its rules written out: 10,000.
    pub pattern_pieces: usize,
    /// What all the YAML aliases of a spec may add to it, in bytes: 8 MiB.
    pub alias_bytes: usize,
    /// The size of one compiled regular expression: 4 MiB.
    pub regex_bytes: usize,
}

const MIB: usize = 1 << 20;
const MOST_NESTING: usize = 64;

impl Limits {
    /// Less what would overflow the stack.
    pub(crate) fn safe(self) -> Self {
        Self { nesting: self.nesting.min(MOST_NESTING), ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_chars: crate::text::MAX_MESSAGE_CHARS,
            request_bytes: 4 * MIB,
            calls: 64,
            items: 256,
            questions: 16,
            spec_bytes: 32 * MIB,
            lexicon_bytes: 64 * MIB,
            lexicon_names: 2_000_000,
            nesting: 32,
            pattern_pieces: 10_000,
            alias_bytes: 8 * MIB,
            regex_bytes: 4 * MIB,
        }
    }
}
