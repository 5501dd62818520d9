//! The pieces that may start at one token, each with what it costs to read the text that way.

use super::grammar::{GRAMMAR, Morpheme};
use super::meaning::{DICTIONARY, Packed, unpack};
use super::stem::Forms;
use super::vocabulary::Known;
use super::{Function, Marks, Name, Roles, Sort, Source, Tie};
use crate::lexicon::{Postings, key::key};
use crate::text::{Kind, Token, hangul::Syllable};
use crate::value::{Found, Reading};

/// 2회로 is "twice", and no circuit.
const COUNTER_ON_DIGITS: u32 = 6;
/// Not even a missing space before such a piece costs anything.
pub(super) const FREE: u32 = 0;
const SURE_VALUE: u32 = 8;
const SPEC_WORD: u32 = 9;
const RELEVANT_WORD: u32 = 10;
const FUNCTION_WORD: u32 = 10;
const COMMON_WORD: u32 = 12;
const WEAK_VALUE: u32 = 15;
/// Nearly any syllable is some word, so one alone is poor evidence.
const COMMON_SYLLABLE: u32 = 18;
const UNKNOWN: u32 = 27;
const UNKNOWN_SYLLABLE: u32 = 8;
const LONGEST_UNKNOWN: usize = 8;
/// For each space inside a word.
const GAP: u32 = 6;
/// What a second reading adds to everything that the spec does not know.
const FOREIGN_TO_SPEC: u32 = 16;
/// Verbs that any spec has a use for.
const GENERAL: Roles = Roles::LIGHT.union(Roles::BEING).union(Roles::SETTING).union(Roles::ASKING);
const LONGEST_QUOTE: usize = 2_000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Piece<'a> {
    Common(&'a [Packed]),
    OfSpec(&'a [Known]),
    OfLexicon(Postings),
    OfState(Name),
    Value(&'a Found),
    /// A function word, or a particle or ending.
    Grammar(Morpheme),
    Quoted,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge<'a> {
    pub end: usize,
    pub piece: Piece<'a>,
    /// What may follow it.
    pub leaves: Forms,
    pub cost: u32,
}

impl Edge<'_> {
    pub fn names_an_action(&self) -> bool {
        let is_action = |&entry: &Packed| {
            let (sense, _) = unpack(entry);
            sense.tie > Tie::Loose && sense.concept.meaning().is_some_and(|meaning| meaning.sort == Sort::Action)
        };
        match self.piece {
            Piece::Common(entries) => entries.iter().any(is_action),
            Piece::OfSpec(_) => true,
            _ => false,
        }
    }
}

impl<'a> Source<'a> {
    /// Adds the pieces that start at token `at`. `values` are those that start there.
    pub(super) fn edges(&self, at: usize, values: &'a [Found], edges: &mut Vec<Edge<'a>>) {
        self.common_words(at, edges);
        self.spec_words(at, edges);
        let follows_not =
            at > 0 && matches!(self.text.tokens()[at - 1].first, '안' | '못') && self.text.tokens()[at - 1].spaced;
        GRAMMAR.walk(self.text, at, |hit| {
            // "Cancel that" takes something back, and "cancel that timer" does not.
            let goes_on = hit.end > at + 1
                && self.text.tokens().get(hit.end).is_some_and(|next| next.is_alphanumeric())
                && !self.text.tokens()[at].is_hangul();
            let is_interjection = |morpheme: &Morpheme| {
                morpheme.function.intersects(Function::RETRACTION | Function::APOLOGY)
                    && !morpheme.function.contains(Function::CORRECTION)
            };
            for morpheme in
                hit.entries.iter().map(|entry| entry.morpheme()).filter(|own| !(goes_on && is_interjection(own)))
            {
                let is_lone_syllable = hit.end == at + 1 && self.text.tokens()[at].is_hangul();
                let cost = match morpheme.after.is_empty() {
                    true if is_lone_syllable
                        && self.favours_spec
                        && !(morpheme.function.contains(Function::NOT) && self.text.tokens()[at].spaced) =>
                    {
                        FUNCTION_WORD + FOREIGN_TO_SPEC
                    }
                    // The 맞아요 of 안 맞아요 is a verb, and no yes.
                    true if follows_not && morpheme.function.intersects(Function::YES | Function::APOLOGY) => {
                        FUNCTION_WORD + FOREIGN_TO_SPEC * 2
                    }
                    // The 에 고 of 타겟에 고라니 is no 에고.
                    true if hit.gaps > 0 && !self.text.tokens()[at].spaced => FUNCTION_WORD + 2 * GAP,
                    true => FUNCTION_WORD + 2 * hit.gaps as u32,
                    false => hit.gaps as u32,
                };
                edges.push(Edge { end: hit.end, piece: Piece::Grammar(morpheme), leaves: morpheme.leaves, cost });
            }
        });
        for found in values
            .iter()
            .filter(|found| !self.is_assignment(found) && !self.is_no_amount(found) && !self.hides_word_as_zone(found))
        {
            let mut cost = if found.sure { SURE_VALUE } else { WEAK_VALUE };
            if !found.sure && self.is_count(found) {
                cost = FREE;
            }
            if self.favours_spec && !matches!(found.reading, Reading::Number(_)) {
                cost += FOREIGN_TO_SPEC;
            }
            edges.push(Edge { end: found.span.end, piece: Piece::Value(found), leaves: Forms::NOUN, cost });
        }
        self.signs(at, edges);
        self.unknown_words(at, edges);
    }

    /// `/auth/limit=5` is a name, a sign and a value.
    fn is_assignment(&self, found: &Found) -> bool {
        found.reading == Reading::Code
            && self.text.tokens()[found.span.range()].iter().any(|token| token.is_symbol('='))
    }

    /// The 네 of 웹캠네개 and the 두 of 요가두명 look like endings, until their counter is seen.
    fn is_count(&self, found: &Found) -> bool {
        let mut is_counted = false;
        if matches!(found.reading, Reading::Number(_)) && matches!(self.text.str(found.span), "한" | "두" | "세" | "네")
        {
            let is_counter = |&entry: &Packed| {
                let (sense, _) = unpack(entry);
                sense.tie > Tie::Loose && sense.concept.meaning().is_some_and(|meaning| meaning.sort == Sort::Counter)
            };
            DICTIONARY.walk(self.text, found.span.end, |hit| is_counted |= hit.entries.iter().any(is_counter));
        }
        is_counted && !self.text.tokens()[found.span.end].spaced
    }

    /// "From 3 to 5" and 3에서 5로 change a value, and "5 in prod" has no inches.
    fn is_no_amount(&self, found: &Found) -> bool {
        let (said, next) = (self.text.str(found.span), self.text.tokens().get(found.span.end));
        match found.reading {
            Reading::Range(_) => {
                let is_from = said.get(..5).is_some_and(|first| first.eq_ignore_ascii_case("from "));
                is_from || said.contains("에서") && !said.ends_with(['이', '지'])
            }
            Reading::Quantity(_) => said.ends_with(" in") && next.is_some_and(|next| next.kind == Kind::Latin),
            _ => false,
        }
    }

    /// At a gym, "3pm PT" is a session at three.
    fn hides_word_as_zone(&self, found: &Found) -> bool {
        let is_of_spec = |at: usize| {
            let key = key(self.text.token_str(&self.text.tokens()[at]));
            key.is_ascii() && self.vocabulary.has_key(&key)
        };
        matches!(&found.reading, Reading::Time(time) if time.has_zone()) && is_of_spec(found.span.end - 1)
    }

    fn common_words(&self, at: usize, edges: &mut Vec<Edge<'a>>) {
        let tokens = self.text.tokens();
        let is_hangul = tokens[at].is_hangul();
        let follows_digits = is_hangul && !tokens[at].spaced && tokens[at - 1].kind == Kind::Digits;
        DICTIONARY.walk(self.text, at, |hit| {
            let first = edges.len();
            for (sense, leaves) in hit.entries.iter().map(|&entry| unpack(entry)) {
                let sort = sense.concept.meaning().map(|meaning| meaning.sort);
                let is_general = sense
                    .concept
                    .meaning()
                    .is_some_and(|meaning| meaning.roles.intersects(GENERAL) && sense.tie > Tie::Loose);
                let is_phrase = hit.gaps > 0 || !is_hangul && hit.end > at + 1;
                let is_syllable = is_hangul && hit.end == at + 1;
                let cost = if follows_digits && sort == Some(Sort::Counter) && sense.tie > Tie::Loose {
                    COUNTER_ON_DIGITS
                } else if self.vocabulary.is_relevant(sense.concept) || sort == Some(Sort::Counter) || is_general {
                    RELEVANT_WORD + u32::from(sense.tie == Tie::Loose) + GAP * hit.gaps as u32 / 2
                } else {
                    // A phrase for a thing must not hide the words that the spec knows inside it.
                    let hides = is_phrase && sort != Some(Sort::Action);
                    let usual = if is_syllable { COMMON_SYLLABLE } else { COMMON_WORD };
                    let foreign = if self.favours_spec { FOREIGN_TO_SPEC } else { 0 };
                    usual + foreign + if hides { COMMON_WORD } else { 0 } + GAP * hit.gaps as u32
                };
                match edges[first..].iter_mut().find(|edge| edge.leaves == leaves) {
                    Some(edge) => edge.cost = edge.cost.min(cost),
                    None => edges.push(Edge { end: hit.end, piece: Piece::Common(hit.entries), leaves, cost }),
                }
            }
        });
    }

    fn spec_words(&self, at: usize, edges: &mut Vec<Edge<'a>>) {
        let cost = |gaps: usize| SPEC_WORD + 2 * gaps as u32;
        self.vocabulary.words.walk(self.text, at, |hit| {
            let first = edges.len();
            for &(_, leaves) in hit.entries {
                if edges[first..].iter().all(|edge| edge.leaves != leaves) {
                    edges.push(Edge { end: hit.end, piece: Piece::OfSpec(hit.entries), leaves, cost: cost(hit.gaps) });
                }
            }
        });
        self.vocabulary.names.walk(self.text, at, |hit| {
            let piece = Piece::OfLexicon(hit.entries);
            edges.push(Edge { end: hit.end, piece, leaves: Forms::NOUN, cost: cost(hit.gaps) });
        });
        let from = self.state_names.partition_point(|(span, _)| span.start < at);
        for (span, name) in self.state_names[from..].iter().take_while(|(span, _)| span.start == at) {
            edges.push(Edge { end: span.end, piece: Piece::OfState(*name), leaves: Forms::NOUN, cost: SPEC_WORD });
        }
    }

    /// Punctuation, pictures, laughter and quotations.
    fn signs(&self, at: usize, edges: &mut Vec<Edge<'a>>) {
        let tokens = self.text.tokens();
        let token = &tokens[at];
        if let Some(end) = self.quotation_end(at) {
            edges.push(Edge { end, piece: Piece::Quoted, leaves: Forms::NOUN, cost: 1 });
        }
        if let Some(end) = self.arrow_end(at) {
            let to = Morpheme { function: Function::PREPOSITION, marks: Marks::TO, ..Morpheme::default() };
            edges.push(Edge { end, piece: Piece::Grammar(to), leaves: Forms::CLOSING, cost: FUNCTION_WORD });
        }
        if let Some(end) = self.strike_end(at) {
            let struck = Morpheme { function: Function::RETRACTION | Function::NOT, ..Morpheme::default() };
            edges.push(Edge { end, piece: Piece::Grammar(struck), leaves: Forms::CLOSING, cost: FREE });
        }
        let mut end = at + 1;
        let function = match (token.kind, token.first) {
            // A picture that says yes or no is in the tables.
            (Kind::Emoji, _) if !GRAMMAR.get(&key(self.text.token_str(token))).is_empty() => return,
            // The dot of menu.pdf ends nothing.
            (Kind::Symbol, '.')
                if !token.spaced
                    && tokens
                        .get(end)
                        .is_some_and(|next| !next.spaced && next.kind == Kind::Latin && next.first.is_lowercase()) =>
            {
                return;
            }
            // Nor does the mark of != close a sentence.
            (Kind::Symbol, '!') if tokens.get(end).is_some_and(|next| !next.spaced && next.is_symbol('=')) => return,
            (Kind::LineBreak, _) | (Kind::Symbol, '.' | '!' | ';' | '…' | '。') => Function::STOP,
            (Kind::Symbol, '?') => Function::STOP | Function::QUESTION,
            (Kind::Symbol, ',' | '、' | '·' | '—' | '–') => Function::COMMA,
            (Kind::Symbol, '-' | '/') if token.spaced && tokens.get(end).is_none_or(|next| next.spaced) => {
                Function::COMMA
            }
            (Kind::Symbol, ':' | '=') => Function::COLON,
            (Kind::Symbol, '&') if token.spaced => Function::AND | Function::FILLER,
            // That of a slash command, and not of a path.
            (Kind::Symbol, '/')
                if at == 0 && !tokens[end..].iter().take_while(|next| !next.spaced).any(|next| next.is_symbol('/')) =>
            {
                Function::FILLER
            }
            (Kind::Symbol, '~' | '^' | '(' | ')' | '[' | ']' | '*' | '_' | '`' | '\'' | '’' | '#' | '@') => {
                Function::FILLER
            }
            (Kind::Emoji | Kind::Mention, _) => Function::FILLER,
            (Kind::Jamo, 'ㅋ' | 'ㅎ' | 'ㅠ' | 'ㅜ' | 'ㄷ' | 'ㅡ') => {
                end += tokens[end..].iter().take(LONGEST_UNKNOWN).take_while(|next| next.first == token.first).count();
                Function::FILLER
            }
            _ => return,
        };
        let morpheme = Morpheme { function, leaves: Forms::NOUN, ..Morpheme::default() };
        let takes_particles = token.kind == Kind::Mention || matches!(token.first, ')' | ']' | '`' | '*');
        let leaves = if takes_particles { Forms::NOUN } else { Forms::CLOSING };
        edges.push(Edge { end, piece: Piece::Grammar(morpheme), leaves, cost: FUNCTION_WORD });
    }

    fn arrow_end(&self, at: usize) -> Option<usize> {
        match self.text.tokens()[at..] {
            [Token { first: '→', .. }, ..] => Some(at + 1),
            [Token { first: '-' | '=', .. }, Token { first: '>', spaced: false, .. }, ..] => Some(at + 2),
            _ => None,
        }
    }

    /// Words between tildes are struck through. The tildes of 3~5 and 해줘~ open nothing.
    fn strike_end(&self, at: usize) -> Option<usize> {
        let tokens = self.text.tokens();
        if !tokens[at].spaced || !tokens[at].is_symbol('~') {
            return None;
        }
        let inner = at + tokens[at..].iter().take(2).take_while(|token| token.is_symbol('~')).count();
        let closes = |index: &usize| {
            let is_last = tokens.get(index + 1).is_none_or(|next| next.spaced || !next.is_alphanumeric());
            tokens[*index].is_symbol('~') && !tokens[*index].spaced && is_last
        };
        let opens = tokens.get(inner).is_some_and(|first| !first.spaced && !first.is_symbol('~'));
        (inner..tokens.len().min(at + LONGEST_QUOTE)).find(closes).filter(|_| opens).map(|last| last + 1)
    }

    fn quotation_end(&self, at: usize) -> Option<usize> {
        let tokens = self.text.tokens();
        let closers: &[char] = match tokens[at].first {
            '"' | '“' => &['"', '”'],
            '\'' | '‘' if tokens[at].spaced || !tokens[at - 1].is_alphanumeric() => &['\'', '’'],
            '「' | '『' => &['」', '』'],
            _ => return None,
        };
        let is_apostrophe =
            |index: usize| tokens.get(index + 1).is_some_and(|next| !next.spaced && next.kind == Kind::Latin);
        let closes = |index: &usize| closers.contains(&tokens[*index].first) && !is_apostrophe(*index);
        let reopens = |index: &usize| tokens[*index].first == tokens[at].first && !is_apostrophe(*index);
        let last = (at + 2..tokens.len().min(at + LONGEST_QUOTE)).find(|index| closes(index) || reopens(index))?;
        closes(&last).then_some(last + 1)
    }

    fn unknown_words(&self, at: usize, edges: &mut Vec<Edge<'a>>) {
        let tokens = self.text.tokens();
        if !tokens[at].is_hangul() || matches!(tokens[at].first, 'ㅠ' | 'ㅜ') {
            edges.push(Edge { end: at + 1, piece: Piece::Unknown, leaves: Forms::NOUN, cost: UNKNOWN });
            return;
        }
        let run = tokens[at..].iter().take(LONGEST_UNKNOWN).enumerate();
        for (extra, token) in run.take_while(|(extra, token)| {
            token.is_hangul() && (*extra == 0 || !token.spaced && !"줘ㅠㅜㅋㅎ".contains(token.first))
        }) {
            let (end, cost) = (at + extra + 1, UNKNOWN + UNKNOWN_SYLLABLE * (extra as u32 + 1));
            let leaves = match Syllable::of(token.first) {
                // A verb that nobody listed still shows its tense.
                Some(Syllable { coda: Some('ㅆ'), .. }) => Forms::BARE | Forms::SHORT | Forms::CLOSED | Forms::PAST,
                _ => Forms::NOUN,
            };
            edges.push(Edge { end, piece: Piece::Unknown, leaves, cost });
            if leaves == Forms::NOUN && extra > 0 {
                let leaves = Forms::BARE | Forms::SHORT | Forms::EU | Forms::EU_SHORT | Forms::EO;
                edges.push(Edge { end, piece: Piece::Unknown, leaves, cost: cost + UNKNOWN_SYLLABLE / 2 + 1 });
            }
        }
    }
}
