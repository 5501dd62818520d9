//! Writes lessons into the files of a spec.

use std::collections::{HashMap, HashSet};

use super::{Lesson, sample};
use crate::spec::{self, ParamKind, Snapshot, Spec};

/// Longer words are a phrase, and no name.
const LONGEST_NAME: usize = 60;
/// A spreadsheet runs a cell that starts so.
const FORMULA_MARKS: [char; 4] = ['=', '+', '-', '@'];

const GONE: &str = "the spec no longer has its command or parameter";
const UNWRITABLE: &str = "its place in the file is shared through a YAML alias, or cannot be edited";

#[derive(Clone)]
pub(super) struct Draftsman<'a> {
    /// As it was before any addition.
    spec: &'a Spec,
    pub files: Snapshot,
    /// The value of each name that has been added, by lexicon.
    names: HashMap<(usize, String), String>,
    sentences: HashSet<String>,
}

impl<'a> Draftsman<'a> {
    pub fn new(spec: &'a Spec, files: Snapshot) -> Self {
        Self { spec, files, names: HashMap::new(), sentences: HashSet::new() }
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
        let is_named = |own: spec::Entry| own.spellings().any(|own| own.to_lowercase() == lowered);
        let added = choice.lexicons.iter().find_map(|&at| self.names.get(&(at, lowered.clone())));
        match entries().find(|(_, own)| is_named(*own)).map(|(_, own)| own.value).or(added.map(String::as_str)) {
            Some(known) if known == value => return Ok(false),
            Some(_) => return Err(doubt.unwrap_or("the words already name another value")),
            None => doubt.map_or(Ok(()), Err)?,
        }
        if name.chars().count() > LONGEST_NAME
            || name.contains(|c: char| c == '{' || c.is_control())
            || name.trim().is_empty()
        {
            return Err("the words are no name");
        }
        let may_be_new = choice.open && choice.regex.as_ref().is_none_or(|regex| regex.is_match(value));
        let home = choice.lexicons.iter().copied().find(|&at| spec.lexicons[at].entries.with_value(value).is_some());
        let home =
            home.or(choice.lexicons.first().copied().filter(|_| may_be_new)).ok_or("no lexicon holds the value")?;
        match (&spec.lexicons[home].file, &spec.lexicons[home].name) {
            (Some(_), _) if name.starts_with(FORMULA_MARKS) || may_be_new && value.starts_with(FORMULA_MARKS) => {
                return Err("a spreadsheet would take it for a formula");
            }
            (Some(table), _) => {
                let file = self.files.lexicons.get_mut(&table.name).ok_or("its lexicon is in no file on disk")?;
                file.rewrite(table.layout.with_name(&file.text, value, name)?)?;
            }
            (None, Some(lexicon)) => self.append(&["lexicons", lexicon, value], name)?,
            (None, None) => self.append(&["commands", command, "params", param, "values", value], name)?,
        }
        self.names.insert((home, lowered), value.to_owned());
        Ok(true)
    }

    fn append(&mut self, path: &[&str], item: &str) -> Result<(), &'static str> {
        let file = &mut self.files.spec;
        file.rewrite(spec::append(&file.text, path, item, &self.spec.limits).ok_or(UNWRITABLE)?)
    }
}
