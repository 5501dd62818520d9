//! One request, from its text to its result.

use super::Parser;
use super::explanation::Account;
use super::pending::Waiting;
use crate::decide::{self, Decision};
use crate::draft::{Draft, Source};
use crate::model::Model;
use crate::question::Prompts;
use crate::reply::{Language, Line, Situation, Speaker};
use crate::request::{Request, RequestError};
use crate::result::{Parsed, Reason, Status};
use crate::search::{BUILT_IN, Cuts, Scene};
use crate::setting;
use crate::text::{Span, Text};
use crate::validate::{Checked, Standing, Validator};
use crate::value::time::Setting;

pub(crate) struct Turn<'a> {
    parser: &'a Parser,
    pub request: &'a Request,
    pub setting: Setting,
}

/// What a message holds besides its calls.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rest<'a> {
    pub fragments: &'a [Span],
    pub asides: &'a [Span],
    pub reason: Option<Reason>,
}

impl Parser {
    pub(crate) fn model(&self) -> &Model {
        &self.0.model
    }
}

impl<'a> Turn<'a> {
    pub fn new(parser: &'a Parser, request: &'a Request) -> Result<Self, RequestError> {
        Ok(Self { parser, request, setting: setting::of(request, Some(parser.spec()))? })
    }

    pub fn model(&self) -> &'a Model {
        self.parser.model()
    }

    pub fn prompts(&self) -> &'a Prompts {
        &self.parser.1
    }

    /// `None` in a channel that the spec does not list.
    pub fn scene(&self) -> Option<Scene<'a>> {
        Scene::new(self.model(), &BUILT_IN, self.request, self.setting.locale)
    }

    pub fn validator(&self) -> Validator<'_> {
        Validator {
            spec: self.parser.spec(),
            catalog: &self.parser.0.catalog,
            request: self.request,
            setting: &self.setting,
        }
    }

    /// Fills in `account`, if one is wanted, with how the result came about.
    pub(super) fn respond(&self, original: &str, account: Option<&mut Account>) -> Parsed {
        let Some(scene) = &self.scene() else { return self.no_call(original, Reason::Chatter) };
        let waiting = Waiting::restore(self);
        let answer = |waiting| {
            self.complete_item(scene, waiting, original).or_else(|| self.continue_with(scene, waiting, original))
        };
        if let Some(parsed) = waiting.as_ref().and_then(answer) {
            account.into_iter().for_each(|account| account.notes.push("it answers the pending question".into()));
            return parsed;
        }
        let cuts = Cuts::default();
        let wholes = scene.read(original, &cuts);
        let mut decision = decide::decide(scene, &wholes);
        let awaited = waiting.as_ref().and_then(|waiting| self.awaited(waiting));
        let (questions, lessons) = self.inquire(scene, &wholes, &mut decision, awaited);
        if let Some(account) = account {
            *account = Account::new(decide::explain(scene, &wholes, &decision), &decision.message.text);
            account.notes.extend(lessons.iter().map(|lesson| format!("the LLM answered: {lesson}")));
        }
        let answered =
            waiting.as_ref().filter(|_| awaited.is_some()).and_then(|waiting| self.complete_by_llm(waiting, &decision));
        let mut parsed = answered.unwrap_or_else(|| self.report(decision));
        // What is invalid or denied stays so, whatever the rest turns out to be.
        if parsed.status == Status::Unresolved {
            parsed.questions = parsed.questions.map(|_| questions);
        }
        Parsed { lessons, ..parsed }
    }

    fn report(&self, decision: Decision) -> Parsed {
        let Decision { message, drafts, fragments, asides, reason, .. } = decision;
        let (text, most_calls) = (&*message.text, self.parser.spec().limits.calls);
        let language = language_of(text, &drafts).unwrap_or(Language::English);
        if drafts.len() > most_calls {
            let parsed = self.conclude(
                text,
                &[],
                Rest { fragments: &[text.whole()], ..Rest::default() },
                Standing::default(),
                language,
            );
            return Parsed { reply: language.sentence(Line::TooManyCalls, &[&most_calls.to_string()]), ..parsed };
        }
        self.conclude(
            text,
            &drafts,
            Rest { fragments: &fragments, asides: &asides, reason },
            Standing::default(),
            language,
        )
    }

    /// Validates the drafts, and puts the outcome into a result and into words.
    pub fn conclude(
        &self,
        text: &Text,
        drafts: &[Draft],
        rest: Rest,
        standing: Standing,
        language: Language,
    ) -> Parsed {
        let validator = self.validator();
        let checked = validator.validate(drafts, standing);
        let mut fragments: Vec<Span> =
            rest.fragments.iter().copied().chain(checked.iter().flat_map(Checked::unread)).collect();
        fragments.sort_unstable();
        fragments.dedup();
        let unresolved = (!fragments.is_empty()).then_some(Status::Unresolved);
        let status = checked.iter().map(Checked::status).chain(unresolved).max().unwrap_or(Status::Ignored);
        let reason = match status {
            Status::Ignored => rest.reason.or(Some(Reason::Chatter)),
            Status::Unresolved => rest.reason.or(Some(Reason::Unread)),
            _ => None,
        };
        let speaker = Speaker { validator, text, language };
        let calls: Vec<_> = checked.iter().map(|call| speaker.report(call)).collect();
        let pending = fragments.is_empty().then(|| Waiting::store(self, &checked, status, language)).flatten();
        let situation = Situation {
            status,
            reason,
            checked: &checked,
            calls: &calls,
            fragments: &fragments,
            is_pending: pending.is_some(),
        };
        Parsed {
            status,
            reason,
            reply: speaker.reply(situation),
            calls,
            pending,
            questions: (!fragments.is_empty()).then(Vec::new),
            fragments: fragments.iter().map(|&span| speaker.fragment(span)).collect(),
            asides: rest.asides.iter().map(|&span| speaker.fragment(span)).collect(),
            confirms: standing.confirmed,
            ..self.no_call(text.original(), Reason::Chatter)
        }
    }

    /// A result with nothing to run, and one thing to say.
    pub(super) fn remark(&self, original: &str, line: Line, language: Language) -> Parsed {
        let reason = if matches!(line, Line::Cancelled) { Reason::Retracted } else { Reason::Chatter };
        Parsed { reply: language.sentence(line, &[]), ..self.no_call(original, reason) }
    }

    fn no_call(&self, original: &str, reason: Reason) -> Parsed {
        Parsed {
            id: self.request.id.clone(),
            text: original.to_owned(),
            status: Status::Ignored,
            reason: Some(reason),
            calls: Vec::new(),
            fragments: Vec::new(),
            asides: Vec::new(),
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
