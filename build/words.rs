//! Compiles the thesaurus and the lists of common words into one dictionary.

use std::collections::{HashMap, HashSet};
use std::fs;

use crate::stem::{self, Forms, STEM_BITS};
use crate::table::{Row, rows};
use crate::{hangul, key, output};

/// How a word is tied to a concept; the order is that of `Tie` in the library.
const LOOSE: u32 = 0;
const TIGHT: u32 = 1;
const OWN: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Noun,
    Verb,
    Adjective,
}

#[derive(Default)]
struct Dictionary {
    /// Concepts below this are the meanings of the thesaurus; each word has one of its own above.
    meanings: usize,
    own: HashMap<Vec<u8>, usize>,
    irregular: HashMap<String, Vec<(String, Forms)>>,
    entries: Vec<(String, [u16; 2])>,
}

impl Dictionary {
    fn add(&mut self, word: &str, class: Class, meaning: Option<(usize, u32)>) {
        let next = self.meanings + self.own.len();
        let own = *self.own.entry(key::key(word)).or_insert(next);
        for (spelling, forms) in self.spellings(word, class) {
            for (concept, tie) in meaning.into_iter().chain([(own, OWN)]) {
                let concept = u16::try_from(concept).expect("fewer than 65,536 words");
                let usage = u16::try_from(tie << STEM_BITS | forms.bits()).expect("a stem has few forms");
                self.entries.push((spelling.clone(), [usage, concept]));
            }
        }
    }

    fn spellings(&self, word: &str, class: Class) -> Vec<(String, Forms)> {
        let quality = if class == Class::Adjective { Forms::ADJECTIVE } else { Forms::empty() };
        if word.ends_with(hangul::is_hangul) {
            let stems = if class == Class::Noun { Vec::new() } else { stem::conjugate(word) };
            if stems.is_empty() {
                return vec![(word.to_owned(), Forms::NOUN)];
            }
            return stems.into_iter().map(|(stem, forms)| (stem, forms | quality)).collect();
        }
        let mut spellings = vec![(word.to_owned(), Forms::NOUN | quality)];
        let (first, rest) = word.split_at(word.find(' ').unwrap_or(word.len()));
        // "on" and "up" stand for actions, but "ones" and "ups" do not.
        if class == Class::Verb && word.len() > 2 || ["do", "go"].contains(&word) {
            spellings[0].1 |= Forms::BARE;
            spellings.extend(stem::inflect(word));
        } else if class == Class::Noun && word.len() > 1 {
            spellings.push((stem::plural(word), Forms::NOUN));
        }
        let irregular = self.irregular.get(first).into_iter().flatten();
        let fitting =
            irregular.filter(|(form, forms)| form != first && forms.contains(Forms::PAST) == (class == Class::Verb));
        spellings.extend(fitting.map(|(form, forms)| (format!("{form}{rest}"), *forms)));
        spellings
    }
}

pub fn compile() {
    let thesaurus = thesaurus();
    let mut ids = HashMap::new();
    for (id, (_, row)) in thesaurus.iter().enumerate() {
        if ids.insert(row.cell(0), id).is_some() {
            row.reject("another row has this meaning");
        }
    }
    write_meanings(&thesaurus, &ids);

    let mut dictionary = Dictionary { meanings: thesaurus.len(), ..Dictionary::default() };
    for row in rows("en/irregular.tsv") {
        let forms = [(1, Forms::NOUN | Forms::PAST), (2, Forms::NOUN | Forms::PAST), (3, Forms::NOUN)];
        let known = dictionary.irregular.entry(row.cell(0).to_owned()).or_default();
        known.extend(
            forms.into_iter().flat_map(|(column, form)| row.list(column).map(move |word| (word.to_owned(), form))),
        );
        dictionary.add(row.cell(0), if row.cell(1).is_empty() { Class::Noun } else { Class::Verb }, None);
    }
    let mut classes = HashMap::new();
    for (file, class) in [
        ("ko/verbs.tsv", Class::Verb),
        ("ko/adjectives.tsv", Class::Adjective),
        ("ko/nouns.tsv", Class::Noun),
        ("ko/adverbs.tsv", Class::Noun),
        ("en/verbs.tsv", Class::Verb),
        ("en/adjectives.tsv", Class::Adjective),
        ("en/nouns.tsv", Class::Noun),
    ] {
        for word in rows(file).iter().flat_map(Row::cells).filter(|word| !has_auxiliary(word)) {
            dictionary.add(word, class, None);
            if word.ends_with('다') {
                classes.entry(word.to_owned()).or_insert(class);
            }
        }
    }
    for (id, (_, row)) in thesaurus.iter().enumerate() {
        let usual = match row.cell(1) {
            "action" => Class::Verb,
            "quality" => Class::Adjective,
            _ => Class::Noun,
        };
        for (word, tie) in row.list(2).map(|word| (word, TIGHT)).chain(row.list(3).map(|word| (word, LOOSE))) {
            dictionary.add(word, classes.get(word).copied().unwrap_or(usual), Some((id, tie)));
        }
    }
    let mut seen = HashSet::new();
    dictionary.entries.retain(|entry| seen.insert(entry.clone()));
    let entries = output::write_keys("dictionary", dictionary.entries);
    // Column by column, they compress to two thirds the size, which counts in a browser.
    let column = |half: usize| entries.iter().flat_map(move |entry| entry[half].to_le_bytes());
    output::write("dictionary.bin", column(0).chain(column(1)).collect::<Vec<_>>());
}

/// Each row with the number of its file, which is its topic.
fn thesaurus() -> Vec<(usize, Row)> {
    let folder = fs::read_dir("lexicons/thesaurus").expect("the thesaurus is a folder");
    let mut files: Vec<_> = folder.flatten().map(|file| file.file_name().to_string_lossy().into_owned()).collect();
    files.retain(|file| file.ends_with(".tsv"));
    files.sort();
    let of_file = |(topic, file)| rows(&format!("thesaurus/{file}")).into_iter().map(move |row| (topic, row));
    files.into_iter().enumerate().flat_map(of_file).collect()
}

fn write_meanings(thesaurus: &[(usize, Row)], ids: &HashMap<&str, usize>) {
    let id =
        |row: &Row, name: &str| *ids.get(name).unwrap_or_else(|| row.reject(&format!("no meaning is called {name}")));
    let mut roles = vec![String::from("Roles::empty()"); thesaurus.len()];
    for row in rows("roles.tsv") {
        for name in row.list(1) {
            roles[id(&row, name)] += &format!(".union(Roles::{})", row.cell(0).to_uppercase());
        }
    }
    let meaning = |((topic, row), roles): (&(usize, Row), &String)| {
        let sort = match row.cell(1) {
            "action" => "Action",
            "thing" => "Thing",
            "quality" => "Quality",
            "counter" => "Counter",
            _ => row.reject("the kind is one of action, thing, quality and counter"),
        };
        let listed = |column| row.list(column).map(|name| id(row, name)).collect::<Vec<_>>();
        format!(
            "Meaning {{ sort: Sort::{sort}, topic: {topic}, roles: {roles}, opposites: &{:?}, implies: &{:?} }}",
            listed(4),
            listed(5)
        )
    };
    output::write_slice("meanings", &thesaurus.iter().zip(&roles).map(meaning).collect::<Vec<_>>());
}

/// 해주다 and 적어두다 are read as a verb and its auxiliary, which a word of their own would hide.
fn has_auxiliary(verb: &str) -> bool {
    let front =
        ["주다", "드리다", "놓다", "두다", "버리다", "보다"].iter().find_map(|auxiliary| verb.strip_suffix(auxiliary));
    let last = front.and_then(|front| front.chars().next_back()).and_then(hangul::Syllable::of);
    last.is_some_and(|last| last.coda.is_none() && "ㅏㅓㅐㅕㅘㅝ".contains(last.vowel))
}
