//! Times malgwi beside other parsers, on the same messages in one run. `benches/compare` runs it.

mod length;
mod library;
mod messages;
mod peers;
mod program;
mod scale;
mod timing;

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Fallible {
    let parts: Vec<String> = std::env::args().skip(1).collect();
    if parts == [peers::SERVE] {
        return peers::serve();
    }
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let apps = messages::applications()?;
    if wants("library") || wants("program") {
        let duckling = library::compare(&apps);
        if wants("program") {
            program::compare(&apps, duckling)?;
        }
    }
    if wants("scale") {
        scale::measure()?;
    }
    if wants("length") {
        length::measure(&apps);
    }
    Ok(())
}
