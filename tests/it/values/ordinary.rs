//! Sentences that only look as if they held a value.

use super::{lines, request, values};

#[test]
fn nothing_is_found() {
    let sentences = [include_str!("ordinary/ko.txt"), include_str!("ordinary/en.txt")].into_iter().flat_map(lines);
    let finds = |sentence| values(&request(sentence)).into_iter().map(move |found| (sentence, found.text));
    assert_eq!(sentences.flat_map(finds).collect::<Vec<_>>(), []);
}
