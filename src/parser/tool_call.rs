//! A call that another program's LLM made, put through the one validator.

use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::Parser;
use super::turn::{Rest, Turn};
use crate::decide::{FollowUp, follow_up};
use crate::draft::{Arg, Draft, Given, Routed, Source};
use crate::parsed::Parsed;
use crate::reply::Language;
use crate::request::{Request, RequestError};
use crate::search::Cuts;
use crate::spec::{Command, Param, ParamKind};
use crate::text::{Span, Text};
use crate::validate::Standing;

impl Parser {
    /// Checks a tool call as [`parse`](Self::parse) checks a message, with the same statuses and replies.
    ///
    /// An argument may be in the form that results show, or in a user's words. One that is `null` or
    /// blank counts as not given. The reply is in the language of the request's `text` if it has one,
    /// else in that of the arguments' words, else in that of the locale.
    ///
    /// ```
    /// use malgwi::{Parser, Request, Status};
    ///
    /// let parser: Parser = "
    /// version: 1
    /// commands:
    ///   set_volume: {description: Change the volume, params: {level: {type: integer, max: 100}}}
    /// ".parse()?;
    ///
    /// let parsed = parser.validate(&Request::tool_call("set_volume").param("level", "삼십"))?;
    /// assert_eq!(parsed.calls()[0].params()["level"], 30);
    ///
    /// let parsed = parser.validate(&Request::tool_call("set_volume").param("level", 500))?;
    /// assert_eq!(parsed.status(), Status::Invalid);
    /// assert_eq!(parsed.reply(), "The level must be at most 100. Please try again.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When the request names no command of the spec, or an argument is longer than a message may be.
    pub fn validate(&self, request: &Request) -> Result<Parsed, RequestError> {
        let turn = Turn::new(self, request)?;
        let name: String = request.command.as_deref().ok_or(RequestError::MissingKey("command"))?.nfc().collect();
        let command = self.spec().tool(&name).ok_or(RequestError::UnknownCommand(name))?;
        let text = Text::new(if request.text.is_some() { self.message(request)? } else { "" });

        let mut reader = Reader::new(&turn, &self.spec().commands[command], Some(command));
        reader.read_all("", &request.params)?;
        let language = reader.language();
        let draft = Draft { args: reader.args, ..Draft::new(command, Routed::Llm, Span::default()) };
        let standing = Standing { tool_call: true, unknown_params: &reader.unknown, ..Standing::default() };
        Ok(turn.conclude(&text, &[draft], Rest::default(), standing, language))
    }
}

/// Turns the arguments of one call into those of a draft.
struct Reader<'a> {
    turn: &'a Turn<'a>,
    /// A command, or the fields of an object.
    command: &'a Command,
    /// Its index, if it is a command.
    index: Option<usize>,
    args: Vec<Arg>,
    unknown: Vec<String>,
    /// Of each argument that was given in words.
    languages: Vec<Language>,
}

impl<'a> Reader<'a> {
    fn new(turn: &'a Turn<'a>, command: &'a Command, index: Option<usize>) -> Self {
        Self { turn, command, index, args: Vec::new(), unknown: Vec::new(), languages: Vec::new() }
    }

    fn read_all(&mut self, prefix: &str, arguments: &Map<String, Value>) -> Result<(), RequestError> {
        for (key, value) in arguments {
            let name: String = prefix.chars().chain(key.nfc()).collect();
            let inner = format!("{name}_");
            match (self.command.property(&name), value) {
                (_, Value::Null) => {}
                (Some(param), Value::Array(items)) => items.iter().try_for_each(|item| self.read(param, item))?,
                (Some(param), _) => self.read(param, value)?,
                // A spec may give the properties of a nested object flat names, while the model sends it whole.
                (None, Value::Object(nested)) if self.command.params.iter().any(|p| p.name.starts_with(&inner)) => {
                    self.read_all(&inner, nested)?;
                }
                (None, _) => self.unknown.push(name),
            }
        }
        Ok(())
    }

    fn read(&mut self, param: usize, value: &Value) -> Result<(), RequestError> {
        if let (Some(object), Value::Object(arguments)) = (self.command.params[param].object(), value) {
            return self.read_object(param, &object.fields, arguments);
        }
        let limit = self.turn.model().spec.limits.message_chars;
        let givens = match value.as_str() {
            Some(words) if words.trim().is_empty() => Vec::new(),
            Some(words) if words.chars().nth(limit).is_some() => return Err(RequestError::TooLong { limit }),
            Some(words) if !self.turn.validator().is_canonical(self.command, param, value) => {
                self.languages.extend(has_words(words).then(|| Language::of(words)));
                self.read_words(param, words)
            }
            _ => vec![self.read_parts(param, value).unwrap_or_else(|| Given::Json(value.clone()))],
        };
        self.args.extend(givens.into_iter().map(|given| Arg { param, given, span: None, source: Source::Llm }));
        Ok(())
    }

    fn read_object(
        &mut self,
        param: usize,
        fields: &'a Command,
        arguments: &Map<String, Value>,
    ) -> Result<(), RequestError> {
        let (own, most) = (&self.command.params[param], self.turn.model().spec.limits.items);
        let nth = self.args.iter().rev().take_while(|arg| arg.param == param).count();
        // One past the limit is enough for the validator to refuse them.
        if nth > most {
            return Ok(());
        }
        let mut inner = Reader::new(self.turn, fields, None);
        inner.read_all("", arguments)?;
        let path = if own.list { format!("{}[{nth}]", own.name) } else { own.name.clone() };
        self.unknown.extend(inner.unknown.iter().map(|name| format!("{path}.{name}")));
        self.languages.extend(inner.languages);
        self.args.push(Arg { param, given: Given::Object(inner.args), span: None, source: Source::Llm });
        Ok(())
    }

    /// An interval or a sum of money whose parts are in words. A part that it cannot have is refused,
    /// or `{"start": …, "until": …}` would pass as an open end.
    fn read_parts(&mut self, param: usize, value: &Value) -> Option<Given> {
        let (Param { name, kind, .. }, parts) = (&self.command.params[param], value.as_object()?);
        let (keys, between) = match kind {
            ParamKind::Interval(_) => (["start", "end"], " ~ "),
            ParamKind::Money { .. } => (["amount", "currency"], " "),
            _ => return None,
        };
        self.unknown
            .extend(parts.keys().filter(|key| !keys.contains(&key.as_str())).map(|key| format!("{name}.{key}")));
        let validator = self.turn.validator();
        let words = [parts.get(keys[0])?.as_str()?, parts.get(keys[1])?.as_str()?].join(between);
        if validator.is_canonical(self.command, param, value) || words.len() > validator.spec.limits.message_chars {
            return None;
        }
        self.languages.extend(has_words(&words).then(|| Language::of(&words)));
        validator.reading_for(self.command, param, &words).ok().map(Given::Reading)
    }

    /// What cannot be read is passed on all the same, for the validator to say what is wrong with it.
    fn read_words(&self, param: usize, words: &str) -> Vec<Given> {
        // Python writes `True`.
        if let (ParamKind::Boolean, Ok(value)) = (&self.command.params[param].kind, words.to_lowercase().parse()) {
            return vec![Given::Boolean(value)];
        }
        match self.turn.validator().reading_for(self.command, param, words) {
            Ok(reading) => vec![Given::Reading(reading)],
            Err(misfit) => self
                .read_as_answer(param, words)
                .unwrap_or_else(|| vec![misfit.map_or_else(|| Given::Text(words.to_owned()), Given::Reading)]),
        }
    }

    /// Reads names, typos, particles and lists as in a user's answer to a question about the parameter.
    fn read_as_answer(&self, param: usize, words: &str) -> Option<Vec<Given>> {
        let (scene, cuts) = (self.turn.scene()?, Cuts::default());
        let Some(command) = self.index else {
            return scene.read_field(&self.command.params[param], words).map(|given| vec![given]);
        };
        let (FollowUp::Values(args), _) = follow_up(&scene, words, &cuts, command, Some(param)) else {
            return None;
        };
        // Where new values are welcome, one that is near an old one is no typo.
        let is_open = matches!(&self.command.params[param].kind, ParamKind::Choice(choice) if choice.open);
        let is_own = |arg: &Arg| arg.param == param && arg.is_read() && !(is_open && arg.source == Source::Typo);
        args.iter().all(is_own).then(|| args.into_iter().map(|arg| arg.given).collect())
    }

    fn language(&self) -> Language {
        let of_text = self.turn.request.text.as_deref().filter(|text| has_words(text)).map(Language::of);
        let of_arguments = self.languages.iter().find(|own| **own == Language::Korean).or(self.languages.first());
        let is_korean = self.turn.setting.locale.language() == Language::Korean.code();
        of_text.or(of_arguments.copied()).unwrap_or(if is_korean { Language::Korean } else { Language::English })
    }
}

/// Digits with a letter among them, as in `2027-03-01T25:00`, are in no language.
fn has_words(text: &str) -> bool {
    !text.is_ascii() || text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}
