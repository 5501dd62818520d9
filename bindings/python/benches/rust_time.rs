//! The Rust half of `overhead.py`. For each line of standard input, which is a spec's path, a tab and
//! a JSON array of requests, it parses the requests and prints the nanoseconds that took.

use std::collections::HashMap;
use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::Instant;

use malgwi::{Parser, Request};

fn main() -> Result<(), Box<dyn Error>> {
    let mut parsers = HashMap::new();
    for line in io::stdin().lines() {
        let line = line?;
        let (path, requests) = line.split_once('\t').ok_or("expected a path, a tab and requests")?;
        if !parsers.contains_key(path) {
            parsers.insert(path.to_owned(), Parser::from_path(path)?);
        }
        let (parser, requests): (_, Vec<Request>) = (&parsers[path], serde_json::from_str(requests)?);
        let start = Instant::now();
        for request in &requests {
            black_box(parser.parse(request)?);
        }
        println!("{}", start.elapsed().as_nanos());
    }
    Ok(())
}
