//! The libraries, called on one thread.

use malgwi::{Parser, Request};

use crate::messages::{Application, text};
use crate::peers;
use crate::timing::Times;

/// Gives the duckling crate's mean, in microseconds.
pub fn compare(apps: &[Application]) -> f64 {
    let all: Vec<(&Parser, &Request)> =
        apps.iter().flat_map(|app| app.requests.iter().map(|request| (&app.parser, request))).collect();
    let characters: usize = all.iter().map(|(_, request)| text(request).chars().count()).sum();
    println!("{} distinct messages of {:.1} characters", all.len(), characters as f64 / all.len() as f64);

    let duckling = Times::of(&all, |(_, request)| peers::duckling(text(request)));
    let show =
        |name: &str, times: Times| println!("{name:15} {times}; {:.0} times duckling", duckling.mean() / times.mean());
    println!("{:15} {duckling}", "duckling");
    show("malgwi extract", Times::of(&all, |(_, request)| malgwi::extract(request)));
    show("malgwi parse", Times::of(&all, |(parser, request)| parser.parse(request)));

    let english: Vec<&Request> = all.iter().map(|(_, request)| *request).filter(|own| text(own).is_ascii()).collect();
    println!("\nThe {} English ones", english.len());
    println!("{:15} {}", "malgwi extract", Times::of(&english, |request| malgwi::extract(request)));
    println!("{:15} {}", "chrono-english", Times::of(&english, |request| peers::chrono_english(text(request))));
    println!("{:15} {}", "text2num", Times::of(&english, |request| peers::text2num(text(request))));
    duckling.mean()
}
