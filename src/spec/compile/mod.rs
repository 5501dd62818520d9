//! From a YAML tree to a [`Spec`]: keys checked, names resolved, phrases read.
//!
//! Each step notes its flaws and goes on with a stand-in. What was built is used only if no flaw
//! was noted.

mod check;
mod command;
mod constant;
mod conversation;
mod fingerprint;
mod kind;
mod lexicon;
mod object;
mod param;
mod pattern;
mod range;
mod schema;
mod wording;

use std::io;

use encoding_rs::Encoding;
use indexmap::IndexMap;
use serde_json::{Map, Value};

pub(super) use lexicon::LexiconFile;

use super::flaw::{Flaw, Flaws, nearest, quoted};
use super::source::{self, Fields, Node};
use super::syntax::example::with_brackets;
use super::{Channel, Command, Spec};
use crate::Limits;
use crate::value::Locale;
use crate::value::time::{DayParts, Zone};
use fingerprint::Fingerprint;
use lexicon::{Files, Lexicons};
use pattern::Rules;

const SPEC_KEYS: [&str; 15] = [
    "version",
    "commands",
    "locale",
    "timezone",
    "confidence",
    "trust_llm",
    "day_parts",
    "state",
    "lexicons",
    "encoding",
    "synonyms",
    "rules",
    "ignore",
    "channels",
    "$schema",
];
const CHANNEL_KEYS: [&str; 2] = ["commands", "default"];
const DEFAULT_CONFIDENCE: f64 = 0.9;

/// What every command of a spec may refer to.
struct Context<'c> {
    limits: &'c Limits,
    locale: Option<Locale>,
    trust_llm: bool,
    confidence: Option<f64>,
    state: Map<String, Value>,
    lexicons: Lexicons,
}

impl Context<'_> {
    /// Finds a key of the state, or tells that there is none. `at` is where it is named.
    fn state_value(&self, key: &str, at: std::ops::Range<usize>) -> Result<&Value, Flaw> {
        self.state.get(key).ok_or_else(|| {
            let known = self.state.keys().map(String::as_str);
            let flaw = Flaw::unknown(at, "state key", key, known.clone());
            match nearest(key, known) {
                Some(_) => flaw,
                None => flaw.hint("list it under `state:`, with its value for a request that has none"),
            }
        })
    }
}

pub(super) fn spec<'f>(
    root: &Node,
    limits: &Limits,
    encoding: Option<&'static Encoding>,
    open: &dyn Fn(&str) -> io::Result<LexiconFile<'f>>,
    flaws: &mut Flaws,
) -> Spec {
    let fields = root.fields(&SPEC_KEYS, "{version: 1, commands: …}", flaws);
    check_version(root, &fields, flaws);
    let encoding = fields.read("encoding", flaws, lexicon_encoding).or(encoding);
    let state = fields.entries("state", "{targets: [person]}", flaws);
    let mut context = Context {
        limits,
        locale: fields.read("locale", flaws, locale),
        confidence: fields.read("confidence", flaws, confidence),
        trust_llm: fields.boolean("trust_llm", flaws).unwrap_or(false),
        state: state.into_iter().map(|(name, _, value)| (name.to_owned(), value.to_json())).collect(),
        lexicons: Lexicons::named(&fields, limits, &Files { open, encoding }, flaws),
    };
    let mut rules = Rules::new(&fields, limits, flaws);
    let (mut commands, undo): (Vec<_>, Vec<_>) = command_entries(root, &fields, flaws)
        .into_iter()
        .map(|(name, key, node)| command::command(name, key, node, &mut context, &mut rules, flaws))
        .collect();
    conversation::link_undo(&mut commands, &undo, flaws);
    rules.doubt_unused(flaws);
    commands.iter_mut().for_each(|command| range::note_ends(command, context.locale));
    let mut lexicons = context.lexicons.finish(flaws);
    lexicon::derive_names(&mut lexicons, &commands);
    Spec {
        locale: context.locale,
        zone: fields.read("timezone", flaws, zone),
        confidence: context.confidence.unwrap_or(DEFAULT_CONFIDENCE),
        day_parts: day_parts(&fields, flaws),
        state: context.state,
        synonyms: fields.items("synonyms").iter().map(|group| synonyms(group, flaws)).collect(),
        ignore: fields.texts("ignore", flaws).iter().map(|example| with_brackets(example)).collect(),
        channels: channels(&fields, &commands, flaws),
        fingerprint: Fingerprint::of(root, &lexicons),
        has_dials: commands.iter().flat_map(|command| &command.params).any(|param| param.dial.is_some()),
        has_qualifiers: commands.iter().any(conversation::has_qualifiers),
        lexicons,
        commands,
        limits: *limits,
    }
}

fn check_version(root: &Node, fields: &Fields, flaws: &mut Flaws) {
    match fields.get("version") {
        Some(version) if matches!(version.scalar(), Some("1" | "1.0")) => {}
        Some(version) => flaws.add(version.expected("version 1").hint("this release of malgwi reads `version: 1`")),
        None => fields.report_absence(start_of(root, "the spec has no `version`").hint("add `version: 1`"), flaws),
    }
}

fn command_entries<'n, 's>(
    root: &Node,
    fields: &Fields<'n, 's>,
    flaws: &mut Flaws,
) -> Vec<(&'n str, &'n Node<'s>, &'n Node<'s>)> {
    const FORM: &str = "commands: {greet: {examples: [hello]}}";
    let known_flaws = flaws.count();
    let entries = fields.entries("commands", FORM, flaws);
    if entries.is_empty() && flaws.count() == known_flaws {
        fields.report_absence(start_of(root, "the spec has no commands").hint(format!("add `{FORM}`")), flaws);
    }
    entries
}

fn start_of(node: &Node, message: &str) -> Flaw {
    Flaw::new(node.at.start..node.at.start, message)
}

fn locale(node: &Node) -> Result<Locale, Flaw> {
    Locale::parse(node.text()?).ok_or_else(|| node.expected("a language tag").hint("such as `ko-KR` or `en-US`"))
}

fn lexicon_encoding(node: &Node) -> Result<&'static Encoding, Flaw> {
    crate::encoding::named(node.text()?).ok_or_else(|| node.expected("an encoding").hint(source::ENCODING_HINT))
}

fn zone(node: &Node) -> Result<Zone, Flaw> {
    let name = node.text()?;
    Zone::parse(name).ok_or_else(|| {
        let names = Zone::names();
        let is_city = |zone: &&str| zone.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(name));
        let hint = match names.clone().find(is_city).or_else(|| nearest(name, names)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "use an IANA name, such as `Asia/Seoul` or `UTC`".to_owned(),
        };
        node.flaw(format!("unknown time zone {}", quoted(name))).hint(hint)
    })
}

fn confidence(node: &Node) -> Result<f64, Flaw> {
    let share = node.scalar().and_then(|text| text.parse().ok()).filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| node.expected("a number from 0 to 1").hint("the default is 0.8"))
}

fn day_parts(fields: &Fields, flaws: &mut Flaws) -> DayParts {
    let mut parts = DayParts::default();
    for (name, _, hours) in fields.entries("day_parts", "a map from parts of the day to their hours", flaws) {
        if hours.scalar().and_then(|hours| parts.set(name, hours)).is_none() {
            let known = DayParts::names().collect::<Vec<_>>().join(", ");
            let flaw = hours.flaw("expected a part of the day and its hours, such as `evening: \"17:00-21:00\"`");
            flaws.add(flaw.hint(format!("the parts are {known}")));
        }
    }
    parts
}

fn synonyms(group: &Node, flaws: &mut Flaws) -> Vec<String> {
    if group.items().len() < 2 {
        let flaw = group.flaw("a group of synonyms needs two words or more");
        flaws.add(flaw.hint("each group is a list of its own: `- [threshold, 임계값]`"));
        return Vec::new();
    }
    group.texts(flaws)
}

fn channels(fields: &Fields, commands: &[Command], flaws: &mut Flaws) -> IndexMap<String, Channel> {
    let command = |node: &Node| {
        let (name, mut known) = (node.text()?, commands.iter().map(|command| command.name.as_str()));
        let unknown = known.clone();
        known.position(|known| known == name).ok_or_else(|| Flaw::unknown(node.at.clone(), "command", name, unknown))
    };
    let mut channels = IndexMap::new();
    for (name, _, node) in fields.entries("channels", "{support: {commands: [deploy]}}", flaws) {
        let fields = node.fields(&CHANNEL_KEYS, "{commands: [deploy], default: other_request}", flaws);
        let commands = fields.items("commands").iter().filter_map(|item| flaws.keep(command(item))).collect();
        channels.insert(name.to_owned(), Channel { commands, default: fields.read("default", flaws, command) });
    }
    channels
}
