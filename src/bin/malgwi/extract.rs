//! `malgwi extract`: the values of each message.

use clap::Args;
use malgwi::{Extracted, Request, RequestError};

use crate::failure::{Failure, Outcome};
use crate::input::{Input, Job};
use crate::limits;
use crate::terminal::{FAINT, GOOD, STRONG, Table, plain};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi extract \"내일 3시에 5만 원\" --kinds datetime,money")]
pub struct Extract {
    /// The kinds of value wanted, with commas between [default: all]
    #[arg(long, value_delimiter = ',')]
    kinds: Vec<String>,
    /// Which way to look for a date with no year: future or past
    #[arg(long, value_name = "WAY")]
    prefer: Option<String>,
    #[command(flatten)]
    input: Input,
}

impl Extract {
    pub fn run(self) -> Result<Outcome, Failure> {
        self.input.run(&self)
    }
}

impl Job for Extract {
    type Answer = Extracted;

    fn answer(&self, mut request: Request) -> Result<Extracted, RequestError> {
        if request.kinds.is_empty() {
            request.kinds.clone_from(&self.kinds);
        }
        request.prefer = request.prefer.or_else(|| self.prefer.clone());
        malgwi::extract_within(&request, limits::current())
    }

    fn show(&self, extracted: &Extracted) -> String {
        let mut table = Table::default();
        for found in &extracted.values {
            let others: String = found.alternatives.iter().map(|other| format!("or {}", plain(other))).collect();
            let kind = plain(&serde_json::json!(found.kind));
            table.row([(STRONG, &*found.text), (FAINT, &kind), (GOOD, &plain(&found.value)), (FAINT, &others)]);
        }
        if extracted.values.is_empty() {
            table.row([(FAINT, "no values")]);
        }
        table.to_string()
    }
}
