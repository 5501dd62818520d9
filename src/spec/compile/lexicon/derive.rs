//! Gives each value the [spoken forms](super::spoken) of its names that no listed name has taken.

use rustc_hash::FxHashSet;

use super::spoken;
use crate::lexicon::key::key;
use crate::spec::{Command, Entry, Lexicon, Param, ParamKind, Rows};

/// A longer lexicon is a register of codes, whose time and memory would double for little.
const MOST_ENTRIES: usize = 50_000;

pub(in crate::spec::compile) fn derive_names(lexicons: &mut [Lexicon], commands: &[Command]) {
    for index in 0..lexicons.len() {
        let lexicon = &lexicons[index];
        if lexicon.entries.len() > MOST_ENTRIES {
            continue;
        }
        let uses = |param: &&Param| lexicons_of(param).contains(&index);
        let is_station = holds_stations(lexicon, commands.iter().flat_map(Command::all_params).filter(uses));
        let forms = |entry: Entry| entry.listed().flat_map(|name| spoken::forms(name, is_station)).collect();
        let forms: Vec<Vec<String>> = lexicon.entries.iter().map(forms).collect();
        if forms.iter().all(Vec::is_empty) {
            continue;
        }
        // Any lexicon of the same command could lose a word to this one.
        let users = commands.iter().filter(|command| command.all_params().iter().any(uses));
        let rivals: FxHashSet<_> = users.flat_map(Command::all_params).flat_map(lexicons_of).collect();
        let mut free: FxHashSet<_> = forms.iter().flatten().map(|form| key(form)).collect();
        for name in rivals.into_iter().flat_map(|&rival| lexicons[rival].entries.iter()).flat_map(Entry::listed) {
            free.remove(&key(name));
        }
        let mut derived = Rows::default();
        for forms in &forms {
            let mut own = FxHashSet::default();
            let mut kept =
                forms.iter().map(String::as_str).filter(|form| free.contains(&key(form)) && own.insert(key(form)));
            derived.push(&mut kept);
        }
        lexicons[index].entries.set_derived(derived);
    }
}

fn lexicons_of(param: &Param) -> &[usize] {
    if let ParamKind::Choice(choice) = &param.kind { &choice.lexicons } else { &[] }
}

/// Only among stations is 역 a word that may be left out: 서울역 is not the city, and 무역 is no station.
fn holds_stations<'p>(lexicon: &'p Lexicon, params: impl Iterator<Item = &'p Param>) -> bool {
    let says_station = |label: &str| {
        label.split(|c: char| !c.is_alphabetic()).any(|word| {
            let word = word.strip_suffix('명').unwrap_or(word).to_lowercase();
            matches!(&*word, "station" | "stations" | "역" | "출발역" | "도착역" | "기차역" | "지하철역" | "전철역")
        })
    };
    let file = lexicon.file.iter().flat_map(|file| {
        let columns = file.layout.columns.iter();
        columns.flat_map(|own| own.names.iter().chain([&own.value]).map(|&at| &own.headings[at])).chain([&file.name])
    });
    let mut labels = params.flat_map(|param| param.names.iter().chain([&param.name])).chain(&lexicon.name).chain(file);
    // Not 구역, 지역, 영역 or 내역, though 동대구역 ends so too: the other stations outvote it.
    let is_station = |name: &str| {
        name.strip_suffix('역')
            .is_some_and(|bare| bare.chars().count() > 1 && !bare.ends_with(['구', '지', '영', '내', '권']))
    };
    let stations = lexicon.entries.iter().filter(|entry| entry.listed().any(is_station)).count();
    labels.any(|label| says_station(label)) || stations * 2 >= lexicon.entries.len()
}
