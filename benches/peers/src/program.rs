//! The program: its start, its memory, and files of requests.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use malgwi::Request;
use serde_json::to_string;
use tempfile::NamedTempFile;

use crate::messages::{Application, text};
use crate::timing::Times;
use crate::{Fallible, peers};

const PROGRAM: &str = "target/release/malgwi";
/// The lines of each timed file. Nothing is cached, so a message that comes again costs the same.
const LINES: usize = 20_000;

pub fn compare(apps: &[Application], duckling: f64) -> Fallible {
    println!("\nThrough --jsonl, process and JSON included");
    let all = file_of(apps.iter().flat_map(|app| &app.requests), 5 * LINES)?;
    for threads in ["1", "2"] {
        let each = run(&["extract", "--threads", threads], &all)? / (5 * LINES) as f64;
        println!("extract, {threads} thread(s): {each:.1} µs a line; {:.0} times duckling", duckling / each);
    }
    let (mut total, mut messages) = (0.0, 0);
    for app in apps {
        let file = file_of(app.requests.iter(), LINES)?;
        let each = run(&["parse", &app.spec.to_string_lossy(), "--threads", "1"], &file)? / LINES as f64;
        (total, messages) = (total + each * app.requests.len() as f64, messages + app.requests.len());
    }
    let each = total / messages as f64;
    println!("parse, 1 thread: {each:.1} µs a line; {:.0} times duckling", duckling / each);

    println!("\nFrom the start to the first answer");
    for app in apps.iter().filter(|app| app.spec.starts_with("examples")) {
        start(
            &app.spec.to_string_lossy(),
            PROGRAM,
            &[OsStr::new("parse"), app.spec.as_ref(), "--json".as_ref()],
            text(&app.requests[0]),
        )?;
    }
    start("duckling", std::env::current_exe()?, &[peers::SERVE.as_ref()], "내일 오후 3시에 알려줘")?;

    println!("\nMemory for a stream");
    for copies in [1, 10] {
        let input = fs::read_to_string(&all)?.repeat(copies);
        let (_, megabytes) = converse(PROGRAM, &["extract".as_ref(), "--jsonl".as_ref()], &input)?;
        println!("{:9} lines: {megabytes:.1} MB", copies * 5 * LINES);
    }
    Ok(())
}

fn file_of<'a>(requests: impl Iterator<Item = &'a Request> + Clone, lines: usize) -> Fallible<NamedTempFile> {
    let lines: Vec<String> = requests.cycle().take(lines).map(to_string).collect::<Result<_, _>>()?;
    let file = NamedTempFile::new()?;
    fs::write(&file, lines.join("\n") + "\n")?;
    Ok(file)
}

/// In microseconds.
fn run(arguments: &[&str], input: &NamedTempFile) -> Fallible<f64> {
    let mut best = f64::MAX;
    for _ in 0..2 {
        let (mut command, start) = (Command::new(PROGRAM), Instant::now());
        command.args(arguments).arg("--jsonl").stdin(File::open(input)?).stdout(Stdio::null());
        if !command.status()?.success() {
            return Err(format!("{command:?} failed").into());
        }
        best = best.min(start.elapsed().as_secs_f64() * 1e6);
    }
    Ok(best)
}

fn start(name: &str, program: impl AsRef<OsStr>, arguments: &[&OsStr], message: &str) -> Fallible {
    let line = format!("{message}\n");
    let runs: Vec<_> = (0..15).map(|_| converse(&program, arguments, &line)).collect::<Result<_, _>>()?;
    let median = Times::from_iter(runs.iter().map(|(micros, _)| *micros)).percentile(50);
    println!("{name:30} {:5.1} ms, {:4.1} MB", median / 1e3, runs[0].1);
    Ok(())
}

/// The microseconds until every line is answered with the pipe still open, and the peak resident megabytes.
fn converse(program: impl AsRef<OsStr>, arguments: &[&OsStr], input: &str) -> Fallible<(f64, f64)> {
    let start = Instant::now();
    let mut child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut pipe, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let lines = input.lines().count();
    let answered = std::thread::scope(|scope| {
        scope.spawn(|| pipe.write_all(input.as_bytes()));
        BufReader::new(output).lines().take(lines).count()
    });
    let micros = start.elapsed().as_secs_f64() * 1e6;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    drop(pipe);
    child.wait()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).filter(|_| answered == lines);
    let kilobytes: f64 = peak.ok_or("it ended early")?.trim_end_matches("kB").trim().parse()?;
    Ok((micros, kilobytes / 1024.0))
}
