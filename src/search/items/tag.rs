//! The part that each word plays in a list of items. A word plays none unless a rule here says so.

use std::ops::Range;

use super::{Fill, Listing, Piece, Reader, Role};
use crate::analyse::Clause;
use crate::draft::Given;
use crate::lang::{self, Cues, Force, Guards, Phrase};
use crate::model::noun_key;
use crate::text::Kind;
use crate::value::Reading;
use crate::words::{Function, Key, Marks, Word};

/// What makes a word less than a plain request, unless it is a cue.
pub(super) const RESERVING: Function = Function::NOT
    .union(Function::NO)
    .union(Function::IF)
    .union(Function::MAYBE)
    .union(Function::EARLIER)
    .union(Function::RETRACTION)
    .union(Function::NOTICE)
    .union(Function::SUMMED);
/// The particles and endings that no word of an order has.
const FOREIGN: Marks = Marks::NEGATED
    .union(Marks::PONDER)
    .union(Marks::REPORTED)
    .union(Marks::BANNED)
    .union(Marks::BECAUSE)
    .union(Marks::IF);
const PLEADING: Marks = Marks::FAVOUR.union(Marks::WISH);

impl Reader<'_> {
    pub(super) fn tag(&self, listing: &mut Listing) -> Vec<Piece> {
        let fills: Vec<(Vec<Fill>, usize)> = (0..self.words.len()).map(|at| self.fills(at)).collect();
        let (mut pieces, mut next): (Vec<Piece>, usize) = (Vec::new(), 0);
        for Phrase { words, cues } in lang::phrases(self.text, &self.words, |at| !fills[at].0.is_empty()) {
            if words.start < next {
                continue;
            }
            let (own, length) = &fills[words.start];
            let (role, end) = match self.count(&words, cues) {
                _ if !own.is_empty() => (Role::Value(own.clone()), words.start + length),
                Some(count) => (
                    Role::Count(count),
                    words.end + usize::from(self.is_unit(words.end) && fills[words.end].0.is_empty()),
                ),
                None => (self.role(&words, cues), words.end),
            };
            listing.named += usize::from(own.iter().any(|fill| self.is_of_object(fill)));
            next = end;
            self.push(&mut pieces, role, words.start..end, cues);
        }
        self.pass_reasons(&mut pieces, listing);
        self.check_amendments(&mut pieces);
        self.check_asking(&mut pieces, listing);
        pieces
    }

    fn is_of_object(&self, fill: &Fill) -> bool {
        let group = &self.model.groups[fill.group];
        group.param.is_some() || fill.args.iter().any(|arg| group.fields[arg.param].path.len() > 1)
    }

    fn is_unit(&self, at: usize) -> bool {
        let mut counts = self.model.groups.iter().filter_map(|group| Some(&group.fields[group.count?]));
        self.words.get(at).is_some_and(|word| Cues::spelled(self.text.str(word.stem)).contains(Cues::UNIT))
            || counts.any(|field| self.is_counted_by(at, field))
    }

    fn count(&self, words: &Range<usize>, cues: Cues) -> Option<Given> {
        if cues.contains(Cues::ONE) {
            return Some(Given::Reading(Reading::Number(1.into())));
        }
        let word = self.words[words.start];
        let number = word.readings.iter().find(|own| matches!(own, Reading::Number(number) if number.is_integer()))?;
        // A number that is also a "yes" or a "this" is one only before a counter.
        let is_meant = word.is_sure_value || cues.contains(Cues::NUMBER) || self.is_unit(words.end);
        (is_meant && !self.is_bullet(words.start) && words.len() == 1 && !cues.contains(Cues::ALL))
            .then(|| Given::Reading(number.clone()))
    }

    /// The "2." at the start of a line.
    pub(super) fn is_bullet(&self, at: usize) -> bool {
        let (tokens, start) = (self.text.tokens(), self.words[at].span.start);
        let is_line_start = start == 0 || tokens[start - 1].kind == Kind::LineBreak;
        let is_closed = matches!(&tokens[start + 1..], [sign, next, ..] if matches!(sign.first, '.' | ')') && next.kind != Kind::Digits);
        is_line_start && tokens[start].kind == Kind::Digits && is_closed
    }

    fn is_own(&self, word: &Word) -> bool {
        self.model.frame.contains(&Key::of(self.text.str(word.stem))) || self.is_own_verb(word)
    }

    /// One of the verbs of the examples, or its like where ordering alone does not ask for the command.
    fn is_own_verb(&self, word: &Word) -> bool {
        let is_plain = word.is_content()
            && !word.is_light()
            && word.reservations().is_empty()
            && !word.has(Marks::PAST | Marks::GERUND);
        let terms = &self.scene.model.commands[self.model.command].terms;
        self.model.verbs.contains(&Key::of(self.text.str(word.stem)))
            || !self.model.is_ordering && is_plain && terms.are_led_by(word)
    }

    fn role(&self, words: &Range<usize>, cues: Cues) -> Role {
        let (word, next) = (self.words[words.start], self.words.get(words.end));
        let is_set_off = next.is_some_and(|next| next.does(Function::COMMA | Function::STOP | Function::CORRECTION));
        let is_named = |group: &crate::model::Group| {
            group.is_named_by(self.text, word) || group.nouns.contains(&noun_key(self.text, word))
        };
        match () {
            () if self.is_bullet(words.start) => Role::Idle,
            () if word.does(Function::STOP) => Role::Break,
            () if word.does(Function::COMMA) => Role::Comma,
            () if word.does(Function::CORRECTION) && (cues.is_empty() || is_set_off) => Role::Correction,
            () if cues.contains(Cues::VAGUE) => Role::Unread,
            () if word.does(Function::AND) && !cues.contains(Cues::WITH) || cues.contains(Cues::JOIN) => Role::Join,
            () if !(cues - Cues::TRAILING).is_empty() || self.is_own(word) => Role::Idle,
            () if word.does(RESERVING | Function::WH | Function::PAUSE) => Role::Unread,
            () if word.does(Function::APOLOGY) => Role::Hesitation,
            () if word.does(Function::BUT) => Role::Comma,
            () if word.does(Function::FILLER | Function::COLON) => Role::Idle,
            () if word.does(Function::PREPOSITION) && !word.has(Marks::HEDGED) => Role::Idle,
            () if self.model.groups.iter().any(is_named) => Role::Idle,
            () => Role::Unread,
        }
    }

    /// Adds a piece, and after it the border that its last particle or ending makes.
    fn push(&self, pieces: &mut Vec<Piece>, role: Role, words: Range<usize>, mut cues: Cues) {
        let (first, last) = (self.words[words.start], self.words[words.end - 1]);
        let marks: Marks = self.words[words.clone()].iter().map(|word| word.marks).collect();
        let is_listed = !cues.is_empty() && Cues::spelled(self.text.str(first.span.join(last.span))) == cues;
        cues |= Cues::of_tail(self.text, last);
        if matches!(role, Role::Idle) && !self.model.is_ordering && self.is_own(first) {
            cues = Cues::empty();
        }
        let is_korean = last.is_korean;
        let is_plain = is_listed && !is_korean || !self.is_reserved(&role, last, marks, cues);
        let is_asked =
            is_plain || is_listed && cues.contains(Cues::ORDER) || matches!(role, Role::Correction | Role::Hesitation);
        let end = if last.is_predicate() { last.span } else { last.stem };
        let role = if is_asked { role } else { Role::Unread };
        let piece = Piece { role, cues, words, span: first.stem.join(end), marks, is_korean };
        // "Without onions, and", "changed, and": such a verb goes on with the same item.
        let goes_on =
            last.has(Marks::AND | Marks::HAVING) && !cues.contains(Cues::ORDER) && !last.has(PLEADING | Marks::COPULA)
                || cues.contains(Cues::ADDED) && !last.has(PLEADING);
        let border = match () {
            () if !is_korean => None,
            () if last.has(Marks::REPLACED) => Some(Role::Correction),
            () if last.has(Marks::JOINED) => Some(Role::Join),
            () if last.is_finite() && !goes_on && last.is_content() || last.does(Function::PLEASE) => Some(Role::Break),
            () => None,
        };
        let border = border.map(|role| Piece { role, cues: Cues::empty(), marks: Marks::empty(), ..piece.clone() });
        pieces.extend([piece].into_iter().chain(border));
    }

    /// Whether its particles or endings say that it is told, asked about or supposed.
    fn is_reserved(&self, role: &Role, word: &Word, marks: Marks, cues: Cues) -> bool {
        // "Could you give" asks, as "do you give" does not.
        let is_polite = cues.contains(Cues::ORDER)
            && (word.is_light() && marks.intersects(Marks::ABLE | Marks::WILL | Marks::INTEND)
                || Cues::of_tail(self.text, word).contains(Cues::ORDER));
        let is_wished = marks.intersects(PLEADING) || is_polite && !marks.contains(Marks::PAST);
        let is_of_item = matches!(role, Role::Value(_) | Role::Count(_));
        let is_formula = word.does(Function::PLEASE | Function::SOCIAL | Function::APOLOGY) || !word.is_predicate();
        if !word.is_content() && !is_of_item && is_formula || !word.is_korean && (self.is_own(word) || is_of_item) {
            return false;
        }
        // The "among" after a count is spelled as a state, and is none.
        let is_told = marks.intersects(Marks::PAST | Marks::ASK | Marks::ABLE)
            || marks.contains(Marks::STATE) && !matches!(role, Role::Count(_))
            || word.is_finite() && marks.contains(Marks::ADJECTIVE) && !marks.contains(Marks::CAUSED);
        let is_query = self.scene.model.commands[self.model.command].is_query && !marks.contains(Marks::PAST);
        let is_shown = self.model.frame.contains(&Key::of(self.text.str(word.span))) || is_query && self.is_own(word);
        marks.intersects(if is_wished { FOREIGN - Marks::PONDER } else { FOREIGN })
            || marks.contains(Marks::HEDGED) && !cues.contains(Cues::WITHOUT)
            || is_of_item && marks.intersects(Marks::SUBJECT | Marks::NAMED | Marks::RECIPIENT)
            || is_told && !is_wished && !is_shown
    }

    /// A reason that is given before the first item is an aside.
    fn pass_reasons(&self, pieces: &mut Vec<Piece>, listing: &mut Listing) {
        let Some(first) = pieces.iter().find(|piece| piece.is_of_item()).map(|piece| piece.span.start) else { return };
        let is_harmless =
            |word: &Word| !word.does(RESERVING) && !word.is_value() && Guards::of(self.text, word).is_empty();
        let is_reason = |clause: &Clause| {
            let words = &self.message.words[clause.words.clone()];
            let leads_on = words.iter().any(|word| word.is_finite() && word.has(Marks::BECAUSE | Marks::HAVING));
            (clause.force == Force::Reason || leads_on && clause.force.tells()) && words.iter().all(is_harmless)
        };
        let clauses = &self.message.clauses;
        let before = clauses.partition_point(|clause| self.message.words[clause.words.end - 1].span.end <= first);
        for at in (0..before).filter(|&at| is_reason(&clauses[at])) {
            // One reason may be said in two clauses.
            let is_echo = at + 1 < before
                && matches!(self.message.words_of(at + 1..at + 2), [word] if word.has(Marks::BACKGROUND));
            let span = self.message.span_of(at..at + 1 + usize::from(is_echo));
            if pieces.extract_if(.., |piece| span.contains(piece.span)).count() > 0 {
                listing.asides.push(span);
            }
        }
    }

    /// "Make the latte iced" is about an earlier order, unless this message has ordered the latte.
    fn check_amendments(&self, pieces: &mut [Piece]) {
        let orders = |piece: &Piece| piece.cues.contains(Cues::ORDER) || piece.is_count();
        let last_order = pieces.iter().rposition(orders);
        let first_value = pieces.iter().position(|piece| !piece.fills().is_empty());
        let first_break = first_value.and_then(|value| {
            (value..pieces.len()).find(|&at| !pieces[at].is_korean || matches!(pieces[at].role, Role::Break))
        });
        for (at, piece) in pieces.iter_mut().enumerate().filter(|(_, piece)| piece.cues.contains(Cues::AMEND)) {
            let is_ordered = first_break.is_some_and(|own| own < at)
                || piece.marks.intersects(Marks::AND | Marks::HAVING) && last_order > Some(at);
            if !is_ordered {
                piece.role = Role::Unread;
            }
        }
    }

    /// Items with no verb are an order only when nothing is said about them.
    fn check_asking(&self, pieces: &mut [Piece], listing: &mut Listing) {
        let word = |piece: &Piece| self.words[piece.words.start];
        let is_verb = |piece: &&Piece| matches!(piece.role, Role::Idle) && self.is_own_verb(word(piece));
        listing.verbs = pieces.iter().filter(is_verb).count();
        let pleads = |piece: &Piece| {
            // A bare noun that is thanked for asks for nothing.
            let orders = piece.cues.contains(Cues::ORDER)
                && (!piece.is_korean || word(piece).span != word(piece).stem || piece.marks.intersects(Marks::ENDINGS));
            orders || piece.marks.intersects(PLEADING) || word(piece).does(Function::PLEASE)
        };
        let is_asked = self.is_answer || listing.verbs > 0 || self.model.is_ordering && pieces.iter().any(pleads);
        let is_counted = pieces.iter().any(|piece| piece.is_count() && !piece.cues.contains(Cues::ONE));
        let first_item = pieces.iter().position(Piece::is_of_item).unwrap_or_default();
        let is_alone = pieces.iter().filter(|piece| piece.is_of_item()).count() == 1;
        for (at, piece) in pieces.iter_mut().enumerate() {
            let word = word(piece);
            let says_more = word.does(Function::SUBJECT) && !piece.is_of_item()
                || word.does(Function::QUESTION)
                || at < first_item && word.does(Function::PREPOSITION | Function::AUXILIARY)
                || word.does(Function::SOCIAL) && !is_counted
                // A name that is a filler too.
                || is_alone && at == first_item && word.span == word.stem && Cues::spelled(self.text.str(word.stem)).contains(Cues::VAGUE);
            // "My latte" has been ordered already.
            let is_owned = at + 1 == first_item && word.function.contains(Function::SUBJECT | Function::ARTICLE);
            let is_other_verb =
                !self.model.is_ordering && piece.cues.contains(Cues::ORDER) && word.is_content() && !word.is_light();
            let lacks_verb = !self.model.is_ordering && !is_asked && at == first_item;
            if !is_asked && says_more || is_owned || is_other_verb || lacks_verb {
                piece.role = Role::Unread;
            }
        }
    }
}
