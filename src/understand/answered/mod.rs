//! A second look at a message, for what an LLM is asked about it and what the LLM answers.
//!
//! The LLM only names the command. The rules fill it, and decide which of the words that they cannot
//! explain its answer may pass over (`leftover`, `guard`).

mod beside;
mod guard;
mod leftover;

use std::ops::Range;

use super::compose::{spread, unread_runs};
use super::message::Message;
use super::{Context, Scene, Understander, Understanding};
use crate::clause::{Border, Mood};
use crate::fill::{Arg, Clause, Draft, Given, Routed, Source};
use crate::route::{Account, Attempt, Surroundings, Verdict};
use crate::spec::ParamKind;
use crate::text::{Span, Text};
use crate::words::{Class, Function, Marks, Roles, Word};

const MOST_CANDIDATES: usize = 8;

pub(crate) struct Review<'a> {
    scene: Scene<'a>,
    text: &'a Text<'a>,
    message: Message,
}

/// A part of a fragment that may be a request of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subclause {
    pub span: Span,
    /// Whether an "and" or an "also" sets it apart from the one before.
    pub is_added: bool,
}

impl Understander {
    /// `text` is as [`understand`](Self::understand) left it. `None` in a channel that is not listed.
    /// `read` is its words, if they have been kept.
    pub fn review<T>(
        &self,
        text: &Text,
        read: Option<Message>,
        context: Context,
        act: impl FnOnce(&Review) -> T,
    ) -> Option<T> {
        self.with_scene(context, |scene| {
            let message = read.unwrap_or_else(|| Message::new(text, scene.with_source(text, |source| source.words())));
            act(&Review { scene, text, message })
        })
    }
}

impl Review<'_> {
    pub fn words(&self) -> &[Word] {
        &self.message.words
    }

    pub fn words_in(&self, span: Span) -> &[Word] {
        self.message.words_in(span)
    }

    fn pieces_in(&self, span: Span) -> Option<Range<usize>> {
        let (pieces, words) = (&self.message.pieces, self.words());
        let start = pieces.partition_point(|piece| words[piece.words.end - 1].span.end <= span.start);
        let end = pieces.partition_point(|piece| words[piece.words.start].span.start < span.end);
        (start < end).then_some(start..end)
    }

    /// Whether a piece asks for something that it names itself, as 확인 부탁드려요 does not.
    fn asks(&self, piece: usize) -> bool {
        let says_something =
            |word: &Word| word.is_content() && !word.is_light() && !word.roles().contains(Roles::ASKING);
        let mood = self.message.moods[piece];
        (mood.is_asking() || mood == Mood::Obliged)
            && self.message.words_of(piece..piece + 1).iter().any(says_something)
    }

    /// Cuts a fragment between its requests, so that one answer never stands for two.
    pub fn subclauses(&self, span: Span) -> Vec<Subclause> {
        let Some(pieces) = self.pieces_in(span) else { return Vec::new() };
        let words_of = |piece: usize| self.message.words_of(piece..piece + 1);
        let opens_with = |piece: usize, function: Function| {
            // An "also" after a full stop may have been left with the piece before.
            let left = words_of(piece - 1).iter().rev().take_while(|word| word.function == Function::FILLER);
            let mut opening = words_of(piece).iter().take_while(|word| !word.is_content()).chain(left);
            opening.any(|word| word.does(function) || self.text.str(word.stem).eq_ignore_ascii_case("also"))
        };
        let is_added = |piece: usize| {
            opens_with(piece, Function::AND)
                || words_of(piece - 1).iter().any(|word| word.is_finite() && word.has(Marks::AND))
        };
        let is_closed = |piece: usize| self.message.pieces[piece].border >= Border::Clause;
        let is_request = |piece: usize| self.asks(piece) && (self.message.heads[piece].is_some() || is_closed(piece));
        let last_request = pieces.clone().rfind(|&piece| self.asks(piece)).unwrap_or(pieces.start);
        let says_much = |piece: usize| words_of(piece).iter().filter(|word| word.is_content()).count() > 1;
        let is_cut = |&piece: &usize| {
            // After "and then" comes another request, even if its verb is not known as one.
            let is_announced = is_closed(piece - 1)
                && opens_with(piece, Function::THEN)
                && says_much(piece)
                && (self.asks(piece - 1) || self.message.moods[piece - 1] == Mood::Bare);
            is_announced
                || is_request(piece - 1) && (is_closed(piece - 1) && piece <= last_request || is_request(piece))
        };
        let cuts = (pieces.start + 1..pieces.end).filter(is_cut);
        let starts: Vec<usize> = [pieces.start].into_iter().chain(cuts).collect();
        if starts.len() == 1 {
            return vec![Subclause { span, is_added: true }];
        }
        let ends = starts[1..].iter().copied().chain([pieces.end]);
        let subclause = |(&start, end): (&usize, usize)| Subclause {
            span: self.message.span_of(start..end),
            is_added: start == pieces.start || is_added(start),
        };
        starts.iter().zip(ends).map(subclause).collect()
    }

    /// An unknown word may have been split at a syllable that is a word too: 오|소리, 수|달. No question
    /// is about half of one.
    pub fn join_split_words(&self, draft: &mut Draft) {
        let taken: Vec<Span> = draft.args.iter().filter_map(|arg| arg.span).chain(draft.unread.clone()).collect();
        let is_border = |at: usize| self.text.tokens().get(at).is_none_or(|token| at == 0 || token.spaced);
        let is_loose = |word: &&Word| {
            word.is_korean
                && word.stem.len() == 1
                && !word.is_finite()
                && !taken.iter().any(|own| own.overlaps(word.stem))
        };
        for span in draft.args.iter_mut().filter(|arg| !arg.is_read()).filter_map(|arg| arg.span.as_mut()) {
            let before = self.words_in(Span::new(0, span.start)).last().filter(is_loose);
            let after = self.words_in(Span::new(span.end, self.text.whole().end)).first().filter(is_loose);
            if let Some(word) = before
                .filter(|word| word.stem.end == span.start && !is_border(span.start) && is_border(word.stem.start))
            {
                span.start = word.stem.start;
            }
            if let Some(word) =
                after.filter(|word| word.stem.start == span.end && !is_border(span.end) && is_border(word.span.end))
            {
                span.end = word.stem.end;
            }
        }
    }

    /// The commands that a route question offers. A `free_text` command has no words of its own to
    /// be found by, so those join the nearest while there is room.
    pub fn candidates(&self, nearest: &[usize]) -> Vec<usize> {
        let router = self.scene.router;
        let is_wanted = |at: &usize| {
            let command = &router.spec.commands[*at];
            command.free_text && command.llm && router.offers(*at) && !nearest.contains(at)
        };
        let others = (0..router.spec.commands.len()).filter(is_wanted);
        nearest.iter().copied().chain(others.take(MOST_CANDIDATES.saturating_sub(nearest.len()))).collect()
    }

    /// Whether a ban, a condition or a retraction that no call explains stands outside `span`.
    pub fn is_hedged_outside(&self, span: Span, drafts: &[Draft]) -> bool {
        (0..self.message.pieces.len()).any(|piece| {
            let own = self.message.span_of(piece..piece + 1);
            let takes_back =
                || own.start >= span.end && self.words_in(own).iter().any(|word| word.does(Function::RETRACTION));
            !own.overlaps(span)
                && (matches!(self.message.moods[piece], Mood::Forbidden | Mood::Conditional) || takes_back())
                && !drafts.iter().any(|draft| draft.span.overlaps(own))
        })
    }

    /// The calls of a clause, were it a request for `command`. `None` if it is not put as one.
    /// `earlier` holds the calls before it, from which a required value may carry.
    pub fn fill(&self, span: Span, command: usize, earlier: &mut Understanding) -> Option<Vec<Draft>> {
        let (scene, pieces) = (self.scene, self.pieces_in(span)?);
        if scene.router.spec.commands[command].free_text {
            let copies = scene.free_calls(&self.message, pieces.clone(), command)?;
            return Some(vec![scene.fill_freely(self.text, &self.message, pieces, command, Routed::Llm, 1.0); copies]);
        }
        let pieces = self.without_remarks(pieces);
        let own = self.message.words_of(pieces.clone());
        let words: Vec<&Word> = own.iter().collect();
        let clause =
            Clause { text: self.text, words: &words, withdrawn: &self.message.withdrawn, choices: scene.choices };
        let lender = self.message.lender(pieces.clone()).filter(|lender| lender.is_binding).map(|lender| lender.piece);
        let inherited = lender.or(pieces.clone().find(|&piece| self.message.inherits[piece]));
        let mood = inherited.map(|piece| self.message.moods[piece]);
        let attempt = scene.router.attempt(command, clause, Surroundings { mood, ..Surroundings::default() });
        let is_unasked = matches!(
            attempt.mood,
            Mood::Negated | Mood::Forbidden | Mood::Past | Mood::Pondered | Mood::Conditional | Mood::Reported
        );
        let is_shown = scene.router.profiles.commands[command].templates.iter().any(|own| own.mood == attempt.mood);
        if is_unasked && !is_shown || attempt.verdict == Verdict::Mentioned {
            return None;
        }
        let mut draft = self.draft(own, &attempt, span);
        scene.carry(self.text, &self.message, &[], &mut draft, earlier);
        Some(spread(draft, attempt.spread))
    }

    /// Less the greetings and remarks at either end that hold no value: 너무 춥다.
    fn without_remarks(&self, pieces: Range<usize>) -> Range<usize> {
        let counts = |&piece: &usize| {
            let mood = self.message.moods[piece];
            let is_remark = mood == Mood::Empty || mood.is_aside() && mood != Mood::Forbidden;
            !is_remark
                || self
                    .message
                    .words_of(piece..piece + 1)
                    .iter()
                    .any(|word| word.is_value() || word.does(Function::RETRACTION))
        };
        match (pieces.clone().find(counts), pieces.clone().rfind(counts)) {
            (Some(first), Some(last)) if pieces.clone().any(|piece| self.asks(piece)) => first..last + 1,
            _ => pieces,
        }
    }

    fn draft(&self, words: &[Word], attempt: &Attempt, span: Span) -> Draft {
        let mut draft = Draft {
            command: attempt.command,
            by: Routed::Llm,
            confidence: 1.0,
            span,
            args: attempt.args.clone(),
            rivals: Vec::new(),
            unread: Vec::new(),
            morning: self.message.suggests_morning,
        };
        let mut accounts = attempt.accounts.clone();
        let asks_for_text = self.reopen_texts(&mut draft, attempt, words, &mut accounts);
        // The verb is what the LLM has explained, and must not make one run with the noun beside it.
        for (at, word) in words.iter().enumerate() {
            let is_verb =
                leftover::is_verb(word) || attempt.head == Some(at) && !word.is_korean && at + 1 < words.len();
            if accounts[at] == Account::Unread
                && (is_verb || !word.is_content())
                && !self.is_weighty(word, draft.command)
            {
                accounts[at] = Account::Idle;
            }
        }
        for run in unread_runs(words, &accounts) {
            let (first, last) = (&words[run.start], &words[run.end - 1]);
            let own = Span::new(first.span.start, last.bare_end.max(last.stem.end));
            let lacks_value = self.scene.param_for_unread(&draft, &words[run.clone()]).filter(|&param| {
                let is_required = self.scene.router.spec.commands[draft.command].params[param].is_required();
                let is_lacking = is_required && draft.args.iter().all(|arg| arg.param != param);
                !asks_for_text && (is_lacking || words[run.clone()].iter().any(|word| !self.may_pass(word, &draft)))
            });
            match lacks_value {
                Some(param) => {
                    draft.args.push(Arg { param, given: Given::Unread, span: Some(own), source: Source::Text })
                }
                None => draft.unread.push(own),
            }
        }
        draft.args.sort_by_key(|arg| arg.span);
        draft
    }

    /// In a sentence of a shape that the rules do not know, they cannot tell where a text begins and
    /// ends. Each such parameter is then looked for in the whole clause. Gives whether there is one.
    fn reopen_texts(&self, draft: &mut Draft, attempt: &Attempt, words: &[Word], accounts: &mut [Account]) -> bool {
        let params = &self.scene.router.spec.commands[draft.command].params;
        if attempt.verdict == Verdict::Unlike {
            let is_guessed = |arg: &Arg| {
                matches!(params[arg.param].kind, ParamKind::Text { regex: None, .. })
                    && arg.span.is_some_and(|span| self.words_in(span).iter().any(|word| word.class != Class::Quoted))
            };
            for guess in draft.args.extract_if(.., |arg| is_guessed(arg)).filter_map(|arg| arg.span) {
                for (account, _) in accounts.iter_mut().zip(words).filter(|(_, word)| word.stem.overlaps(guess)) {
                    *account = Account::Unread;
                }
            }
        }
        let has_noun =
            words.iter().zip(&*accounts).any(|(word, account)| *account == Account::Unread && word.is_content());
        let is_open = |&param: &usize| {
            let is_free = matches!(params[param].kind, ParamKind::Text { regex: None, .. });
            has_noun
                && (is_free || matches!(params[param].kind, ParamKind::Text { .. }) && params[param].is_required())
                && draft.args.iter().all(|arg| arg.param != param)
        };
        let open: Vec<usize> = (0..params.len()).filter(is_open).collect();
        let whole = |&param: &usize| Arg { param, given: Given::Unread, span: Some(draft.span), source: Source::Text };
        let args: Vec<Arg> = open.iter().map(whole).collect();
        draft.args.extend(args);
        !open.is_empty()
    }
}
