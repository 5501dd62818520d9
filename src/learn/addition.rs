//! Writes lessons into the text of a spec.

use std::collections::{HashMap, HashSet};

use super::{Lesson, LexiconRow, sample};
use crate::spec::{self, ParamKind, Spec};

/// Longer words are a phrase, and no name.
const LONGEST_NAME: usize = 60;

const GONE: &str = "the spec no longer has its command or parameter";
const UNWRITABLE: &str = "its place in the file is shared through a YAML alias, or cannot be edited";

pub(super) struct Draftsman<'a> {
    spec: &'a Spec,
    /// With any byte order mark, which the YAML reader must not see.
    mark: &'a str,
    source: String,
    rows: Vec<LexiconRow>,
    /// The value of each name that has been added, by lexicon.
    names: HashMap<(usize, String), String>,
    sentences: HashSet<String>,
}

impl<'a> Draftsman<'a> {
    pub fn new(spec: &'a Spec, source: &'a str) -> Self {
        let body = source.trim_start_matches('\u{FEFF}');
        let mark = &source[..source.len() - body.len()];
        Self { spec, mark, source: body.to_owned(), rows: Vec::new(), names: HashMap::new(), sentences: HashSet::new() }
    }

    pub fn finish(self) -> (String, Vec<LexiconRow>) {
        (self.mark.to_owned() + &self.source, self.rows)
    }

    /// `Ok(false)` if the spec has it already, and else an error if there is a `doubt`.
    pub fn add(&mut self, lesson: &Lesson, doubt: Option<&'static str>) -> Result<bool, &'static str> {
        let (command, sentence) = match lesson {
            Lesson::Value { command, param, words, value } => return self.name(command, param, words, value, doubt),
            Lesson::Route { command, sentence } => {
                (Some(&self.spec.commands[self.spec.command(command).ok_or(GONE)?]), sentence)
            }
            Lesson::NoRequest { sentence } => (None, sentence),
        };
        let sentence =
            sample::fill(self.spec, command, sentence).ok_or(doubt.unwrap_or("a hidden value has no stand-in"))?;
        let is_known = match command {
            Some(command) => command.examples.iter().any(|example| example.text == sentence.plain),
            None => self.spec.ignore.contains(&sentence.plain),
        };
        if is_known || self.sentences.contains(&sentence.plain) {
            return Ok(false);
        }
        doubt.map_or(Ok(()), Err)?;
        match command {
            Some(command) => self.append(&["commands", &command.name, "examples"], &sentence.marked)?,
            None => self.append(&["ignore"], &sentence.plain)?,
        }
        Ok(self.sentences.insert(sentence.plain))
    }

    fn name(
        &mut self,
        command: &str,
        param: &str,
        name: &str,
        value: &str,
        doubt: Option<&'static str>,
    ) -> Result<bool, &'static str> {
        let spec = self.spec;
        let own = &spec.commands[spec.command(command).ok_or(GONE)?];
        let ParamKind::Choice(choice) = &own.params[own.param(param).ok_or(GONE)?].kind else {
            return Err(doubt.unwrap_or("only a choice has a lexicon to keep it in"));
        };
        let lowered = name.to_lowercase();
        let entries =
            || choice.lexicons.iter().flat_map(|&at| spec.lexicons[at].entries.iter().map(move |own| (at, own)));
        let is_named =
            |own: &spec::Entry| own.names.iter().chain([&own.value]).any(|own| own.to_lowercase() == lowered);
        let added = choice.lexicons.iter().find_map(|&at| self.names.get(&(at, lowered.clone())));
        match entries().find(|(_, own)| is_named(own)).map(|(_, own)| &own.value).or(added) {
            Some(known) if known == value => return Ok(false),
            Some(_) => return Err(doubt.unwrap_or("the words already name another value")),
            None => doubt.map_or(Ok(()), Err)?,
        }
        if name.chars().count() > LONGEST_NAME || name.contains(['{', '\n']) || name.trim().is_empty() {
            return Err("the words are no name");
        }
        let may_be_new = choice.open && choice.regex.as_ref().is_none_or(|regex| regex.is_match(value));
        let home = entries().find(|(_, own)| own.value == value).map(|(at, _)| at);
        let home =
            home.or(choice.lexicons.first().copied().filter(|_| may_be_new)).ok_or("no lexicon holds the value")?;
        let path = match &spec.lexicons[home].name {
            Some(lexicon) => vec!["lexicons", lexicon],
            None => vec!["commands", command, "params", param, "values"],
        };
        match spec::text_at(&self.source, &path, &spec.limits) {
            Some(file) => self.rows.push(LexiconRow { file, value: value.to_owned(), name: name.to_owned() }),
            None => self.append(&[&path[..], &[value]].concat(), name)?,
        }
        self.names.insert((home, lowered), value.to_owned());
        Ok(true)
    }

    fn append(&mut self, path: &[&str], item: &str) -> Result<(), &'static str> {
        self.source = spec::append(&self.source, path, item, &self.spec.limits).ok_or(UNWRITABLE)?;
        Ok(())
    }
}
