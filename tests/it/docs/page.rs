//! What a page of Markdown asks to have written and run.

use std::ops::Range;

const EMPTY_FOLDER: &str = "<!-- The commands run in an empty folder. -->";

pub enum Step<'p> {
    /// A block with `title="NAME"` after its language.
    File {
        name: &'p str,
        contents: String,
    },
    Run(Run<'p>),
}

/// A `$ ` line of a `console` block, with the lines under it.
pub struct Run<'p> {
    pub command: &'p str,
    /// The `> ` lines.
    pub typed: String,
    /// The other lines.
    pub shown: String,
    /// The indexes of all the lines under it.
    pub under: Range<usize>,
}

pub struct Page<'p> {
    pub steps: Vec<Step<'p>>,
    pub has_own_folder: bool,
}

impl<'p> Page<'p> {
    pub fn read(lines: &[&'p str]) -> Self {
        let fences: Vec<_> = (0..lines.len()).filter(|&at| lines[at].starts_with("```")).collect();
        assert!(fences.len() % 2 == 0, "a fence is not closed");
        let mut steps = Vec::new();
        for fence in fences.chunks(2) {
            let (opening, body) = (lines[fence[0]], fence[0] + 1..fence[1]);
            if let Some((_, name)) = opening.split_once(" title=") {
                steps.push(Step::File { name: name.trim_matches('"'), contents: joined(lines[body].iter().copied()) });
            } else if opening == "```console" {
                steps.extend(runs(lines, body).into_iter().map(Step::Run));
            }
        }
        let has_files = steps.iter().any(|step| matches!(step, Step::File { .. }));
        Self { steps, has_own_folder: has_files || lines.contains(&EMPTY_FOLDER) }
    }
}

fn runs<'p>(lines: &[&'p str], block: Range<usize>) -> Vec<Run<'p>> {
    let starts: Vec<_> = block.clone().filter(|&at| lines[at].starts_with("$ ")).collect();
    assert_eq!(starts.first(), Some(&block.start), "the block at line {} starts with no `$ `", block.start);
    let ends = starts.iter().skip(1).chain([&block.end]);
    let run = |(&start, &end): (&usize, &usize)| {
        let under = lines[start + 1..end].iter().copied();
        Run {
            command: &lines[start]["$ ".len()..],
            typed: joined(under.clone().filter_map(|line| line.strip_prefix("> "))),
            shown: joined(under.filter(|line| !line.starts_with("> "))),
            under: start + 1..end,
        }
    };
    starts.iter().zip(ends).map(run).collect()
}

fn joined<'p>(lines: impl Iterator<Item = &'p str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}
