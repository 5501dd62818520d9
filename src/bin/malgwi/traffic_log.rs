//! Traffic logs, which are read a line at a time however large they are.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anstyle::Style;
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use malgwi::traffic::Passes;

use crate::failure::Failure;
use crate::input::lines::Lines;
use crate::terminal::{FAINT, STRONG, Table};

/// Room for a request with a few images in it.
const LONGEST_LINE: usize = 32 << 20;

/// Gives `take` each line of the logs, and `None` for one that is no text or too long.
pub fn read(
    paths: &[PathBuf],
    encoding: Option<&'static Encoding>,
    mut take: impl FnMut(Option<&str>),
) -> Result<(), Failure> {
    let size = |path: &PathBuf| match path.metadata() {
        _ if path == Path::new("-") => Ok(0),
        found => found.map(|file| file.len()).map_err(|error| Failure::of_file(path, error)),
    };
    let style = ProgressStyle::with_template("{wide_bar} {percent}%  {eta} left").expect("the template is fixed");
    let progress = ProgressBar::new(paths.iter().map(size).sum::<Result<_, _>>()?).with_style(style);
    let mut read_one = |path: &Path| -> io::Result<()> {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut lines = Lines::new(BufReader::new(progress.wrap_read(source)), encoding, LONGEST_LINE)?;
        while let Some(batch) = lines.next_batch()? {
            batch.iter().for_each(|line| take(line.text.as_deref().ok()));
        }
        Ok(())
    };
    let read = paths.iter().try_for_each(|path| read_one(path).map_err(|error| Failure::of_file(path, error)));
    progress.finish_and_clear();
    read
}

/// What was passed over, for a person.
pub fn passed_over(passes: &Passes) -> String {
    let mut table = Table::default();
    for (reason, count) in passes {
        table.row([(FAINT, &*format!("{count:>7}")), (Style::new(), &*reason.to_string())]);
    }
    if passes.is_empty() { String::new() } else { format!("\n{STRONG}Passed over:{STRONG:#}\n{table}") }
}
