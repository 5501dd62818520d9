//! Runs the `console` blocks of the READMEs and the docs, and compares what they print.
//!
//! A `$ ` line goes to `sh`, and `> ` lines under it are its standard input. The other lines are its
//! output and errors together, where `[..]` stands for any part of a line and `...` for any lines.
//! A page runs in the repository's root, unless it sets up a folder: see [`page`].
//!
//! `SNAPSHOTS=overwrite cargo test --test it docs` writes the new outputs into the pages.

mod page;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use page::{Page, Run, Step};
use snapbox::Data;
use snapbox::cmd::Command;
use snapbox::filter::NormalizeToExpected;

fn pages() -> Vec<PathBuf> {
    let files = [".", "docs"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|own| own == "md")).collect()
}

/// What the command prints, with the page's wildcards wherever they fit.
fn output(run: &Run, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_malgwi")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let shell = Command::new("sh").args(["-c", run.command]).current_dir(folder).env("PATH", path).env("NO_COLOR", "1");
    let printed = shell.stdin(&run.typed).stderr_to_stdout().timeout(Duration::from_secs(120)).output().unwrap();
    let printed = Data::text(String::from_utf8(printed.stdout).unwrap());
    NormalizeToExpected::new().redact().normalize(printed, &Data::text(&run.shown)).to_string()
}

/// Each command of a page that prints something else than the page shows, and what that is.
fn differences<'p>(lines: &[&'p str]) -> Vec<(Run<'p>, String)> {
    let (page, scratch) = (Page::read(lines), tempfile::tempdir().unwrap());
    let folder = if page.has_own_folder { scratch.path() } else { Path::new(".") };
    let mut differences = Vec::new();
    for step in page.steps {
        match step {
            Step::File { name, contents } => fs::write(folder.join(name), contents).unwrap(),
            Step::Run(run) => {
                let printed = output(&run, folder);
                if printed.trim_end() != run.shown.trim_end() {
                    differences.push((run, printed));
                }
            }
        }
    }
    differences
}

#[test]
fn commands_print_what_the_pages_show() {
    let overwrites = env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite");
    let mut report = String::new();
    for path in pages() {
        let text = fs::read_to_string(&path).unwrap();
        let mut lines: Vec<_> = text.lines().collect();
        let differences = differences(&lines);
        for (run, printed) in differences.iter().rev() {
            // Which line of a conversation's output answers which line of its input is not known.
            if overwrites && run.typed.is_empty() {
                lines.splice(run.under.clone(), printed.lines());
                fs::write(&path, lines.join("\n") + "\n").unwrap();
            } else {
                let (place, Run { command, shown, .. }) = (format!("{}:{}", path.display(), run.under.start), run);
                report += &format!("\n{place}: $ {command}\n--- shown\n{shown}--- printed\n{printed}");
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_stale_output_is_noticed() {
    let page = "```text title=\"a\"\none\n```\n```console\n$ cat a -\n> two\no[..]\ntwo\n$ cat a\nthree\n```";
    let found = differences(&page.lines().collect::<Vec<_>>());
    let found: Vec<_> = found.iter().map(|(run, printed)| (run.command, printed.as_str())).collect();
    assert_eq!(found, [("cat a", "one\n")]);
}

#[test]
fn the_reference_has_every_key_of_a_spec() {
    let (schema, reference) = (malgwi::Spec::json_schema(), fs::read_to_string("docs/spec.md").unwrap());
    let parts = ["command", "param", "channel", "table"].map(|name| &schema["definitions"][name]);
    for part in parts.into_iter().chain([&schema, &schema["definitions"]["check"]["anyOf"][1]]) {
        for key in part["properties"].as_object().unwrap().keys() {
            assert!(reference.contains(&format!("`{key}`")), "docs/spec.md lacks `{key}`");
        }
    }
}
