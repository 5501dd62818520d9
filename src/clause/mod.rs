//! The shape of a message, as far as it shows without a spec: where clauses may end, which word
//! leads each, whether it asks for anything, and what was corrected.

mod correction;
mod head;
mod mood;
mod piece;

pub(crate) use correction::{are_alike, correct};
pub(crate) use head::Head;
pub(crate) use mood::Mood;
pub(crate) use piece::{Border, Piece, pieces};
