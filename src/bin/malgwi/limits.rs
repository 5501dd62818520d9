//! The limits of this run. They are set once, from the flags, and hold for every subcommand.

use std::sync::OnceLock;

use clap::Args;
use malgwi::Limits;

type Field = fn(&mut Limits) -> &mut usize;

const FIELDS: [(&str, Field); 12] = [
    ("message_chars", |limits| &mut limits.message_chars),
    ("request_bytes", |limits| &mut limits.request_bytes),
    ("calls", |limits| &mut limits.calls),
    ("items", |limits| &mut limits.items),
    ("questions", |limits| &mut limits.questions),
    ("spec_bytes", |limits| &mut limits.spec_bytes),
    ("lexicon_bytes", |limits| &mut limits.lexicon_bytes),
    ("lexicon_names", |limits| &mut limits.lexicon_names),
    ("nesting", |limits| &mut limits.nesting),
    ("pattern_pieces", |limits| &mut limits.pattern_pieces),
    ("alias_bytes", |limits| &mut limits.alias_bytes),
    ("regex_bytes", |limits| &mut limits.regex_bytes),
];

static CURRENT: OnceLock<Limits> = OnceLock::new();

#[derive(Args)]
pub struct LimitFlags {
    /// Change a limit on messages or specs, such as message_chars=2000; may be repeated
    #[arg(long, global = true, value_name = "NAME=N", value_parser = change, help_heading = "Limits")]
    limit: Vec<(Field, usize)>,
    /// The longest line of input; a longer one is refused and the next still runs [default: 4 MiB]
    #[arg(long, global = true, value_name = "BYTES", help_heading = "Limits")]
    max_line: Option<usize>,
}

impl LimitFlags {
    pub fn apply(&self) {
        CURRENT.get_or_init(|| {
            let mut limits = Limits::default();
            self.limit.iter().for_each(|(field, value)| *field(&mut limits) = *value);
            limits.request_bytes = self.max_line.unwrap_or(limits.request_bytes);
            limits
        });
    }
}

pub fn current() -> &'static Limits {
    CURRENT.get_or_init(Limits::default)
}

fn change(flag: &str) -> Result<(Field, usize), String> {
    let (name, value) = flag.split_once('=').ok_or("expected NAME=N, such as message_chars=2000")?;
    let unknown = || format!("the limits are {}", FIELDS.map(|(name, _)| name).join(", "));
    let (_, field) = FIELDS.into_iter().find(|(own, _)| *own == name).ok_or_else(unknown)?;
    Ok((field, value.parse().map_err(|_| "expected a whole number after the =")?))
}
