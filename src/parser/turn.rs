//! One request, from its text to its result.

use super::Parser;
use super::context::Memory;
use super::explanation::Account;
use super::pending::Waiting;
use crate::arrange::Arrange;
use crate::decide::{self, Decision};
use crate::dialogue::{self, Sequel};
use crate::draft::{Draft, Source};
use crate::model::Model;
use crate::parsed::Parsed;
use crate::question::Prompts;
use crate::reply::{Language, Line, Situation, Speaker};
use crate::request::{Request, RequestError};
use crate::result::{Reason, Status};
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
        // While a question is open, "it" is not the call before that.
        let memory = Memory::restore(self).filter(|_| waiting.as_ref().is_none_or(|waiting| waiting.has_lapsed));
        let spoken = waiting.as_ref().map(|own| own.language).or(memory.as_ref().map(|own| own.language));
        let cuts = Cuts::default();
        let wholes = scene.read(original, &cuts);
        let mut decision = decide::decide(scene, &wholes);
        let done = memory.as_ref().map_or(&[][..], |memory| &memory.done);
        let parsed = match dialogue::sequel(scene, self.validator(), &wholes[0], &decision, done) {
            Some(Sequel::Calls { drafts, asides }) => {
                Some(self.report_calls(&decision.message.text, &drafts, &asides, spoken))
            }
            Some(Sequel::CannotUndo) => Some(self.cannot_undo(&decision.message.text, spoken)),
            Some(Sequel::Doubt) => {
                decision.drafts.iter_mut().for_each(|draft| draft.is_unsure = true);
                decision.reason = Some(Reason::Unsure);
                None
            }
            None => None,
        };
        if let Some(parsed) = parsed {
            let note = "it was read with the last calls, with \"all\" or a time set apart, or with a near miss";
            account.into_iter().for_each(|account| account.notes.push(note.into()));
            return parsed;
        }
        if let Some(parsed) = self.answer_stray_yes(scene, &decision, memory.as_ref()) {
            account.into_iter().for_each(|account| account.notes.push("it is a yes, and nothing waits".into()));
            return parsed;
        }
        let message = decision.message;
        let awaited = waiting.as_ref().and_then(|waiting| self.awaited(waiting));
        let (questions, lessons) = self.inquire(scene, &wholes, &mut decision, awaited);
        if let Some(account) = account {
            *account = Account::new(decide::explain(scene, &wholes, &decision), &decision.message.text);
            account.notes.extend(lessons.iter().map(|lesson| format!("the LLM answered: {lesson}")));
        }
        let answered =
            waiting.as_ref().filter(|_| awaited.is_some()).and_then(|waiting| self.complete_by_llm(waiting, &decision));
        let mut parsed = answered.unwrap_or_else(|| self.report(decision, spoken));
        if let Some(waiting) = &waiting {
            self.keep_asking(waiting, message, &mut parsed);
        }
        if memory.is_some() && parsed.calls.is_empty() && dialogue::is_comment(message) {
            parsed.context.clone_from(&self.request.context);
        }
        // What is invalid or denied stays so, whatever the rest turns out to be.
        if parsed.status == Status::Unresolved {
            parsed.questions = parsed.questions.map(|_| questions);
        }
        Parsed { lessons, ..parsed }
    }

    /// `spoken` is the language of the conversation so far.
    fn report(&self, decision: Decision, spoken: Option<Language>) -> Parsed {
        let Decision { message, drafts, fragments, asides, reason, .. } = decision;
        let (text, rest) = (&*message.text, Rest { fragments: &fragments, asides: &asides, reason });
        self.conclude(text, &drafts, rest, Standing::default(), self.language(text, &drafts, spoken))
    }

    fn report_calls(&self, text: &Text, drafts: &[Draft], asides: &[Span], spoken: Option<Language>) -> Parsed {
        let rest = Rest { asides, ..Rest::default() };
        self.conclude(text, drafts, rest, Standing::default(), self.language(text, drafts, spoken))
    }

    fn cannot_undo(&self, text: &Text, spoken: Option<Language>) -> Parsed {
        let language = self.language(text, &[], spoken);
        let rest = Rest { fragments: &[text.whole()], asides: &[], reason: Some(Reason::OutOfScope) };
        let parsed = self.conclude(text, &[], rest, Standing::default(), language);
        Parsed { reply: language.sentence(Line::CannotUndo, &[]), ..parsed }
    }

    /// That of the message, else that of the conversation, else the spec's. One Latin word, such as "ok" or "XL",
    /// does not end a Korean conversation.
    pub(super) fn language(&self, text: &Text, drafts: &[Draft], spoken: Option<Language>) -> Language {
        let is_telling = |own: &Language| {
            *own == Language::Korean || spoken.is_none() || text.original().split_whitespace().nth(1).is_some()
        };
        language_of(text, drafts).filter(is_telling).or(spoken).unwrap_or_else(|| {
            let spec = self.parser.spec();
            let example = spec.commands.iter().find_map(|command| {
                let pattern = || command.patterns.first().map(|pattern| &pattern.source);
                command.examples.first().map(|example| &example.text).or_else(pattern)
            });
            match example.filter(|_| spec.locale.is_none() && self.request.locale.is_none()) {
                Some(example) => Language::of(example),
                None if self.setting.locale.language() == Language::Korean.code() => Language::Korean,
                None => Language::English,
            }
        })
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
        let (validator, most_calls) = (self.validator(), self.parser.spec().limits.calls);
        let drafts = self.expand(&drafts[..drafts.len().min(most_calls.saturating_add(1))]);
        if drafts.len() > most_calls {
            let rest = Rest { fragments: &[text.whole()], ..Rest::default() };
            let parsed = self.conclude(text, &[], rest, Standing::default(), language);
            return Parsed { reply: language.sentence(Line::TooManyCalls, &[&most_calls.to_string()]), ..parsed };
        }
        let checked = validator.validate(&drafts, standing);
        let mut fragments: Vec<Span> =
            rest.fragments.iter().copied().chain(checked.iter().flat_map(Checked::unread)).collect();
        fragments.arrange();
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
            context: (status == Status::Ok).then(|| Memory::store(self, &checked, &calls, language)).flatten(),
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
            context: None,
            questions: None,
            llm: None,
            lessons: Vec::new(),
            confirms: false,
        }
    }
}

/// The language of a message outside its texts; `None` if no letters are left. A Korean name does not make an
/// sentence Korean that opens in English.
fn language_of(text: &Text, drafts: &[Draft]) -> Option<Language> {
    let frame = outside(text, drafts, &[Source::Text, Source::Lexicon]);
    let words = frame.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    if words.count() > 1
        && !text.original().starts_with(|c: char| !c.is_ascii())
        && Language::of(&frame) == Language::English
    {
        return Some(Language::English);
    }
    let rest = outside(text, drafts, &[Source::Text]);
    rest.contains(char::is_alphabetic).then(|| Language::of(&rest))
}

/// The message without the values from these sources.
fn outside(text: &Text, drafts: &[Draft], sources: &[Source]) -> String {
    let values =
        drafts.iter().flat_map(|draft| &draft.args).filter(|arg| sources.contains(&arg.source) && arg.is_read());
    let mut values: Vec<_> = values.filter_map(|arg| Some(text.original_bytes(arg.span?))).collect();
    values.arrange_by_key(|bytes| bytes.start);
    let starts = [0].into_iter().chain(values.iter().map(|bytes| bytes.end));
    let ends = values.iter().map(|bytes| bytes.start).chain([text.original().len()]);
    starts.zip(ends).filter_map(|(start, end)| text.original().get(start..end)).collect::<Vec<_>>().join(" ")
}
