//! `parse`. An input is a message, after a line that names the `app` and holds request keys.
#![no_main]

use malgwi_fuzz::dialogue::Dialogue;
use malgwi_fuzz::mutator::Words;

malgwi_fuzz::target!("../seeds/parse.txt", Words::Chat, check);

fn check(input: &str) {
    let (header, message) = malgwi_fuzz::header_and_body(input);
    Dialogue::new(header).say(message);
}
