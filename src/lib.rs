//! Turns Korean and English chat messages into typed, validated commands.

mod lexicon;
mod limits;
mod request;
mod result;
mod text;
mod value;

pub use limits::Limits;
pub use request::{Pending, Request, RequestError};
pub use result::{Call, ChosenBy, Evidence, Fragment, Parsed, Problem, ProblemCode, ReadBy, Status};
