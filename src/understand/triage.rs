//! Routing by the classifier: for `free_text` commands, and for any command with very many examples.

use std::ops::Range;

use super::message::Message;
use super::plan::Segment;
use super::traits::sample;
use super::{Scene, Understanding};
use crate::clause::{Border, Mood};
use crate::fill::{Arg, Clause, Draft, Filler, Given, Routed, Source};
use crate::route::{Account, Ranked};
use crate::spec::ParamKind;
use crate::text::Text;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// A longer message is not searched for several requests.
const MOST_PIECES: usize = 12;
const PROBABLE: f64 = 0.4;

impl Scene<'_> {
    /// The likeliest classes on offer for these pieces.
    pub(super) fn rank(self, text: &Text, message: &Message, pieces: Range<usize>) -> Vec<Ranked> {
        let sample = sample(text, message, pieces);
        let is_offered = |class| {
            class == self.router.spec.commands.len() || self.router.offers(class) || self.default == Some(class)
        };
        self.understander.triage().classifier.rank(&sample, is_offered)
    }

    fn ranking(self, text: &Text, message: &Message, pieces: Range<usize>) -> String {
        let name = |class: usize| self.router.spec.commands.get(class).map_or("no request", |command| &command.name);
        let ranked = self.rank(text, message, pieces);
        let best: Vec<_> =
            ranked.iter().take(2).map(|own| format!("{} {:.2}", name(own.class), own.confidence)).collect();
        format!("by likeness to the examples: {}", if best.is_empty() { "nothing".into() } else { best.join(", ") })
    }

    /// The command that the classifier is sure of.
    fn sure_of(self, text: &Text, message: &Message, pieces: Range<usize>) -> Option<Ranked> {
        let best = *self.rank(text, message, pieces.clone()).first()?;
        let is_command = best.class < self.router.spec.commands.len();
        (is_command
            && best.confidence >= self.router.spec.confidence
            && self.understander.triage().manners[best.class].allow(message, pieces))
        .then_some(best)
    }

    pub(super) fn classify(
        self,
        text: &Text,
        message: &Message,
        run: &[Segment],
        into: &mut Understanding,
    ) -> Option<Vec<Draft>> {
        let pieces = run[0].pieces.start..run[run.len() - 1].pieces.end;
        let whole = self.sure_of(text, message, pieces.clone());
        into.note(self.context, || self.ranking(text, message, pieces.clone()));
        let routes = self.several_requests(text, message, pieces.clone(), whole).or_else(|| {
            let best = whole.filter(|best| {
                !adds_a_request(message, pieces.clone())
                    && !self.hides_another(text, message, pieces.clone(), best.class)
            })?;
            Some(vec![(pieces.clone(), best); self.topics(message, pieces.clone(), best.class)])
        })?;
        let draft = |(pieces, best): &(Range<usize>, Ranked)| match self.router.spec.commands[best.class].free_text {
            true => {
                Some(self.fill_freely(text, message, pieces.clone(), best.class, Routed::Examples, best.confidence))
            }
            false => self.pass_over_plain_words(text, message, pieces.clone(), *best),
        };
        let drafts: Vec<Draft> = routes.iter().map(draft).collect::<Option<_>>()?;
        self.explain_classified(text, message, &routes, into);
        Some(drafts)
    }

    /// Whether an "and" parts two requests, of which one is probably of another class.
    fn hides_another(self, text: &Text, message: &Message, pieces: Range<usize>, class: usize) -> bool {
        let is_joint = |at: &usize| {
            let words = message.words_of(*at..at + 1);
            let ends_step = message.words_of(at - 1..*at).iter().any(|word| word.is_finite() && word.has(Marks::AND));
            let is_new_order = words[0].does(Function::AND) && message.pieces[at - 1].border >= Border::Comma;
            message.moods[*at] == Mood::Request && (is_new_order || ends_step && message.moods[at - 1] == Mood::Request)
        };
        let is_other = |part: Range<usize>| {
            self.rank(text, message, part)
                .first()
                .is_some_and(|best| best.class != class && best.confidence >= PROBABLE)
        };
        let mut joints = (pieces.start + 1..pieces.end).take(MOST_PIECES).filter(is_joint);
        joints.any(|at| is_other(pieces.start..at) || is_other(at..pieces.end))
    }

    /// Clauses that each ask for something, if the classifier is sure of every one.
    fn several_requests(
        self,
        text: &Text,
        message: &Message,
        pieces: Range<usize>,
        whole: Option<Ranked>,
    ) -> Option<Vec<(Range<usize>, Ranked)>> {
        if !(2..=MOST_PIECES).contains(&pieces.len()) {
            return None;
        }
        let is_order = |piece: usize| {
            message.moods[piece] == Mood::Bare
                && message
                    .words_of(piece..piece + 1)
                    .iter()
                    .find(|word| word.is_content())
                    .is_some_and(|first| first.class == Class::Verb && !first.is_korean)
        };
        let asks =
            |piece: usize| message.moods[piece].is_asking() || message.moods[piece] == Mood::Obliged || is_order(piece);
        let says_enough = |pieces: Range<usize>| {
            message
                .words_of(pieces)
                .iter()
                .filter(|word| word.is_content() && !word.is_light() && !word.roles().contains(Roles::ASKING))
                .count()
                > 0
        };
        let opens_with = |piece: usize, function| {
            message
                .words_of(piece..piece + 1)
                .iter()
                .take_while(|word| !word.is_content())
                .any(|word| word.does(function))
        };
        let says_also =
            |piece: usize| opens_with(piece, Function::AND) || is_also(&message.words_of(piece..piece + 1)[0]);
        let ends_with_and = |piece: usize| {
            message.words_of(piece..piece + 1).iter().any(|word| word.is_finite() && word.has(Marks::AND))
        };
        let mut clauses: Vec<(Range<usize>, bool)> = Vec::new();
        let mut start = pieces.start;
        for piece in pieces.start..pieces.end - 1 {
            let is_added =
                says_also(piece + 1) || ends_with_and(piece) || message.pieces[piece].border == Border::Sentence;
            let is_border = is_added || message.pieces[piece].border >= Border::Clause;
            if is_border
                && asks(piece)
                && says_enough(start..piece + 1)
                && (piece + 1..pieces.end).any(asks)
                && says_enough(piece + 1..pieces.end)
            {
                clauses.push((start..piece + 1, is_added));
                start = piece + 1;
            }
        }
        clauses.push((start..pieces.end, true));
        let route =
            |(pieces, _): &(Range<usize>, bool)| Some((pieces.clone(), self.sure_of(text, message, pieces.clone())?));
        let routes: Vec<_> = (clauses.len() > 1).then(|| clauses.iter().map(route).collect::<Option<_>>())??;
        // Two clauses of one kind are one request, unless each has its own value.
        let has_value = |pieces: &Range<usize>| {
            message
                .words_of(pieces.clone())
                .iter()
                .any(|word| word.is_sure_value && !word.is_number() && word.is_content())
        };
        let are_apart = |pair: &[(Range<usize>, Ranked)]| {
            pair[0].1.class != pair[1].1.class || has_value(&pair[0].0) && has_value(&pair[1].0)
        };
        let is_one_request = whole.is_some() && clauses.iter().any(|(_, is_added)| !is_added);
        (!is_one_request && routes.windows(2).all(are_apart)).then_some(routes)
    }

    /// How many calls of a `free_text` command these pieces are. `None` if its examples never speak so.
    pub(super) fn free_calls(self, message: &Message, pieces: Range<usize>, command: usize) -> Option<usize> {
        let manners = &self.understander.triage().manners[command];
        // A command that takes greetings takes stories too.
        let is_story = |piece: usize| matches!(message.moods[piece], Mood::Past | Mood::Pondered | Mood::Empty);
        let is_chat = manners.moods.contains(&Mood::Empty) && pieces.clone().all(is_story);
        (is_chat || manners.allow(message, pieces.clone())).then(|| self.topics(message, pieces, command))
    }

    /// How many things one question is about: two for 날씨랑 환율 알려줘.
    fn topics(self, message: &Message, pieces: Range<usize>, class: usize) -> usize {
        let manners = &self.understander.triage().manners[class];
        let words = message.words_of(pieces.clone());
        let is_inquiry = words.iter().any(|word| word.does(Function::WH) || word.roles().contains(Roles::ASKING));
        let is_topic =
            |word: &Word| !word.is_value() && word.concepts().any(|concept| manners.topics.contains(&concept));
        let last_noun = |piece: usize| {
            message.words_of(piece..piece + 1).iter().rfind(|word| word.is_content() && !word.is_finite())
        };
        let is_listed = |piece: usize| {
            // In English the later topics are bare nouns; anything more is a clause about the same thing.
            let is_noun_phrase = || {
                let is_clausal = |word: &Word| {
                    word.does(Function::SUBJECT | Function::AUXILIARY | Function::WH | Function::NOT | Function::PLEASE)
                        || word.has(Marks::GERUND)
                };
                let own = message.words_of(piece..piece + 1);
                own.iter().any(|word| word.is_korean)
                    || message.heads[piece].is_none_or(|head| message.words[head].is_a(Sort::Thing))
                        && !own.iter().any(is_clausal)
                        && own.len() <= 4
            };
            (piece + 1 == pieces.end || message.pieces[piece].border == Border::Joined)
                && (piece == pieces.start || is_noun_phrase())
                && last_noun(piece).is_some_and(is_topic)
        };
        if is_inquiry && manners.joined < 2 && pieces.clone().all(is_listed) { pieces.len() } else { 1 }
    }

    /// A command with many examples forgives an ordinary word, and never a value, a condition or a verb.
    fn pass_over_plain_words(
        self,
        text: &Text,
        message: &Message,
        pieces: Range<usize>,
        best: Ranked,
    ) -> Option<Draft> {
        let words: Vec<&Word> = message.words_of(pieces.clone()).iter().collect();
        let clause = Clause { text, words: &words, withdrawn: &message.withdrawn, choices: self.choices };
        let attempt = self.router.attempt(best.class, clause, Default::default());
        let (params, terms) =
            (&self.router.spec.commands[best.class].params, &self.router.profiles.commands[best.class].terms);
        let has_open_name = (0..params.len()).any(|param| {
            matches!(params[param].kind, ParamKind::Choice(_) | ParamKind::Text { .. })
                && attempt.args.iter().all(|arg| arg.param != param)
        });
        let is_plain = |word: &Word| {
            let may_be_value =
                word.is_value() || !word.readings.is_empty() || word.class == Class::Unknown || has_open_name;
            word.is_content()
                && word.reservations().is_empty()
                && !may_be_value
                && !word.is_a(Sort::Action)
                && !terms.are_opposed_by(word)
        };
        let mut unread = words.iter().zip(&attempt.accounts).filter(|(_, account)| **account == Account::Unread);
        let is_asked = attempt.mood.is_asking() || attempt.mood == Mood::Bare;
        let is_sound = self.understander.triage().classifier.is_trusted(best.class)
            && is_asked
            && attempt.verdict != crate::route::Verdict::Mentioned;
        (is_sound && attempt.spread.is_none() && unread.all(|(word, _)| is_plain(word))).then(|| Draft {
            args: attempt.args,
            ..bare_draft(message, pieces, best.class, Routed::Examples, best.confidence)
        })
    }

    /// The values that suit a command; the other words are the call's content.
    pub(super) fn fill_freely(
        self,
        text: &Text,
        message: &Message,
        pieces: Range<usize>,
        command: usize,
        by: Routed,
        confidence: f64,
    ) -> Draft {
        let words: Vec<&Word> = message.words_of(pieces.clone()).iter().collect();
        let clause = Clause { text, words: &words, withdrawn: &message.withdrawn, choices: self.choices };
        let mut draft = bare_draft(message, pieces, command, by, confidence);
        let params = &self.router.spec.commands[command].params;
        let is_plain_text = |param: usize| matches!(params[param].kind, ParamKind::Text { regex: None, .. });
        if (0..params.len()).any(is_plain_text) {
            draft.args = self.router.attempt(command, clause, Default::default()).args;
        } else {
            let mut filler =
                Filler::new(clause, &self.router.spec.commands[command], &self.router.profiles.commands[command]);
            filler.take_values();
            draft.args = filler.into_args();
        }
        let mut wanted = (0..params.len()).filter(|&param| is_plain_text(param) && params[param].is_required());
        if let (Some(param), None) = (wanted.next(), wanted.next())
            && draft.args.iter().all(|arg| arg.param != param)
        {
            let given = if self.router.profiles.commands[command].habits[param].text.is_everything() {
                Given::Text(text.typed(draft.span).to_owned())
            } else {
                Given::Unread
            };
            draft.args.push(Arg { param, given, span: Some(draft.span), source: Source::Text });
        }
        draft
    }
}

fn bare_draft(message: &Message, pieces: Range<usize>, command: usize, by: Routed, confidence: f64) -> Draft {
    let morning = message.words_of(pieces.clone()).iter().any(Word::suggests_morning);
    Draft {
        command,
        by,
        confidence,
        span: message.span_of(pieces),
        args: Vec::new(),
        rivals: Vec::new(),
        unread: Vec::new(),
        morning,
    }
}

/// Whether a new sentence opens with 그리고 or "also", and so cannot be a part of the one before.
fn adds_a_request(message: &Message, pieces: Range<usize>) -> bool {
    let adds = |piece: usize| {
        let words = message.words_of(piece..piece + 1);
        (words[0].does(Function::THEN) || is_also(&words[0])) && words.iter().any(Word::is_content)
    };
    (pieces.start + 1..pieces.end).any(|piece| {
        message.pieces[piece - 1].border == Border::Sentence && message.moods[piece - 1].is_asking() && adds(piece)
    })
}

fn is_also(word: &Word) -> bool {
    word.has(Marks::ALSO) && !word.is_content()
}
