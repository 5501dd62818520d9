//! The answer to a question about one field of an object.

use super::tag::RESERVING;
use crate::analyse::Message;
use crate::draft::{Arg, Given, Source};
use crate::lang::{self, Cues, Force};
use crate::search::Scene;
use crate::spec::{Param, ParamKind};
use crate::text::Span;
use crate::words::{Function, Marks, Word};

impl Scene<'_> {
    /// A value for `awaited`, and any other choices that come with it. `None` if the message says anything else.
    pub fn read_fields(&self, fields: &[Param], awaited: usize, message: &Message) -> Option<Vec<Arg>> {
        let (text, words) = (&*message.text, message.words.iter().collect::<Vec<_>>());
        let arg = |param, given, span, source| Arg { param, given, span: Some(span), source };
        let says_only = |answer| {
            words.iter().all(|word| word.does(answer | Function::STOP)) && words.iter().any(|word| word.does(answer))
        };
        match fields[awaited].kind {
            ParamKind::Boolean => {
                let value = [(Function::YES, true), (Function::NO, false)]
                    .into_iter()
                    .find(|(answer, _)| says_only(*answer))?
                    .1;
                return Some(vec![arg(awaited, Given::Boolean(value), text.whole(), Source::Lexicon)]);
            }
            ParamKind::Text { is_address: true, .. } => {
                let [span] = *message.addresses() else { return None };
                let is_all = words.iter().all(|word| {
                    word.reservations().is_empty()
                        && (word.span.overlaps(span) || !word.is_content() && !word.does(RESERVING))
                });
                return is_all
                    .then(|| vec![arg(awaited, Given::Text(text.typed(span).to_owned()), span, Source::Text)]);
            }
            ParamKind::Text { .. }
                if message.clauses.iter().all(|clause| clause.force == Force::Bare)
                    && words.iter().all(|word| word.names.is_empty()) =>
            {
                let (span, last) =
                    (message.span_of(message.all()), words.iter().rfind(|word| !word.does(Function::STOP))?);
                let span = Span::new(span.start, lang::of_word(last).text_end(text, last, Default::default()));
                let given = Given::Text(text.typed(span).trim_matches(['"', '“', '”']).to_owned());
                return (!says_only(Function::NO)).then(|| vec![arg(awaited, given, span, Source::Text)]);
            }
            _ => {}
        }
        let value = |word: &Word| {
            let is_other =
                |at: &usize| *at != awaited && matches!(fields[*at].kind, ParamKind::Choice(_)) && !fields[*at].list;
            let mut candidates = [awaited].into_iter().chain((0..fields.len()).filter(is_other));
            let (field, given) = candidates.find_map(|at| Some((at, self.fit_field(&fields[at], text, word)?)))?;
            let source = if matches!(given, Given::Reading(_)) { Source::Grammar } else { Source::Lexicon };
            Some(arg(field, given, word.stem, source))
        };
        let mut args = Vec::new();
        for phrase in lang::phrases(text, &words, |at| value(words[at]).is_some()) {
            let word = words[phrase.words.start];
            let is_idle = phrase.cues.intersects(Cues::UNIT | Cues::LINK | Cues::ORDER | Cues::AMEND)
                || word.does(Function::FILLER | Function::STOP | Function::COMMA)
                    && !word.does(RESERVING)
                    && !phrase.cues.contains(Cues::ALL)
                || fields[awaited].names.iter().chain([&fields[awaited].name]).any(|name| name == text.str(word.stem));
            let is_asking = word.does(Function::QUESTION)
                || word.has(Marks::ALSO)
                || word.has(Marks::ASK) && !word.has(Marks::FAVOUR);
            match value(word) {
                _ if is_asking || !word.reservations().is_empty() => return None,
                None if !is_idle => return None,
                own => args.extend(own),
            }
        }
        args.iter().any(|arg| arg.param == awaited).then_some(args)
    }
}
