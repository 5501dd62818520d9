//! One request, from its text to its result.

use super::Parser;
use super::pending::Waiting;
use crate::fill::{Draft, Source};
use crate::question::Prompts;
use crate::reply::{Language, Line, Situation, Speaker};
use crate::request::{Request, RequestError};
use crate::result::{Parsed, Status};
use crate::setting;
use crate::text::{Span, Text};
use crate::understand::{Context, Understander, Understanding, Unrouted};
use crate::validate::{Checked, Standing, Validator};
use crate::value::time::Setting;

pub(super) struct Turn<'a> {
    parser: &'a Parser,
    pub request: &'a Request,
    pub setting: Setting,
    explain: bool,
}

impl<'a> Turn<'a> {
    pub fn new(parser: &'a Parser, request: &'a Request, explain: bool) -> Result<Self, RequestError> {
        Ok(Self { parser, request, setting: setting::of(request, Some(parser.spec()))?, explain })
    }

    pub fn understander(&self) -> &'a Understander {
        &self.parser.0.understander
    }

    pub fn prompts(&self) -> &'a Prompts {
        &self.parser.1
    }

    pub fn context(&self) -> Context<'a> {
        Context { locale: self.setting.locale, request: self.request, explain: self.explain }
    }

    pub fn validator(&self) -> Validator<'_> {
        Validator {
            spec: self.parser.spec(),
            catalog: &self.parser.0.catalog,
            request: self.request,
            setting: &self.setting,
        }
    }

    pub fn respond(&self, text: &mut Text) -> (Parsed, Understanding) {
        if let Some(parsed) = Waiting::restore(self).and_then(|waiting| self.continue_with(waiting, text)) {
            let notes = self.explain.then(|| "it answers the pending question".to_owned()).into_iter().collect();
            return (parsed, Understanding { notes, ..Understanding::default() });
        }
        let mut understanding = self.understander().understand(text, self.context());
        let (questions, lessons) = self.inquire(text, &mut understanding);
        let most_calls = self.parser.spec().limits.calls;
        let has_too_many = understanding.drafts.len() > most_calls;
        if has_too_many {
            understanding.drafts.clear();
            understanding.fragments = vec![Unrouted::barred(text.whole())];
        }
        let language = language_of(text, &understanding.drafts).unwrap_or(Language::English);
        let mut parsed =
            self.conclude(text, &understanding.drafts, &understanding.fragments, Standing::default(), language);
        // What is invalid, denied or barred stays so, whatever the rest turns out to be.
        if parsed.status == Status::Unresolved && understanding.fragments.iter().all(|own| !own.nearest.is_empty()) {
            parsed.questions = parsed.questions.map(|_| questions);
        }
        if has_too_many {
            parsed.reply = language.sentence(Line::TooManyCalls, &[&most_calls.to_string()]);
        }
        parsed.lessons = lessons;
        (parsed, understanding)
    }

    /// Validates the drafts, and puts the outcome into a result and into words.
    pub fn conclude(
        &self,
        text: &Text,
        drafts: &[Draft],
        unrouted: &[Unrouted],
        standing: Standing,
        language: Language,
    ) -> Parsed {
        let validator = self.validator();
        let checked = validator.validate(drafts, standing);
        let mut fragments: Vec<Span> =
            unrouted.iter().map(|own| own.span).chain(checked.iter().flat_map(Checked::unread)).collect();
        fragments.sort_unstable();
        fragments.dedup();
        let unresolved = (!fragments.is_empty()).then_some(Status::Unresolved);
        let status = checked.iter().map(Checked::status).chain(unresolved).max().unwrap_or(Status::Ignored);
        let speaker = Speaker { validator, text, language };
        let calls: Vec<_> = checked.iter().map(|call| speaker.report(call)).collect();
        let pending = fragments.is_empty().then(|| Waiting::store(self, &checked, status, language)).flatten();
        let situation = Situation {
            status,
            checked: &checked,
            calls: &calls,
            fragments: &fragments,
            is_pending: pending.is_some(),
        };
        let reply = speaker.reply(situation);
        let questions = (!fragments.is_empty()).then(Vec::new);
        let fragments = fragments.into_iter().map(|span| speaker.fragment(span)).collect();
        Parsed {
            status,
            calls,
            fragments,
            reply,
            pending,
            questions,
            confirms: standing.confirmed,
            ..self.no_call(text)
        }
    }

    /// A result with nothing to run, and one thing to say.
    pub fn remark(&self, text: &Text, line: Line, language: Language) -> Parsed {
        Parsed { reply: language.sentence(line, &[]), ..self.no_call(text) }
    }

    fn no_call(&self, text: &Text) -> Parsed {
        Parsed {
            id: self.request.id.clone(),
            text: text.original().to_owned(),
            status: Status::Ignored,
            calls: Vec::new(),
            fragments: Vec::new(),
            reply: String::new(),
            pending: None,
            questions: None,
            llm: None,
            lessons: Vec::new(),
            confirms: false,
        }
    }
}

/// The language of a message outside its text values; `None` if no letters are left.
pub(super) fn language_of(text: &Text, drafts: &[Draft]) -> Option<Language> {
    let values = drafts.iter().flat_map(|draft| &draft.args).filter(|arg| arg.source == Source::Text && arg.is_read());
    let mut values: Vec<_> = values.filter_map(|arg| Some(text.original_bytes(arg.span?))).collect();
    values.sort_by_key(|bytes| bytes.start);
    let starts = [0].into_iter().chain(values.iter().map(|bytes| bytes.end));
    let ends = values.iter().map(|bytes| bytes.start).chain([text.original().len()]);
    let rest = starts.zip(ends).filter_map(|(start, end)| text.original().get(start..end));
    let languages: Vec<_> = rest.filter(|part| part.contains(char::is_alphabetic)).map(Language::of).collect();
    languages.iter().copied().find(|language| *language == Language::Korean).or(languages.first().copied())
}
