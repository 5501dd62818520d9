#[derive(Debug)]
pub(super) struct Spellings;
impl Spellings {
    pub fn new(_: &super::Vocabulary) -> Self {
        Self
    }
}
