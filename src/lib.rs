//! Turns Korean and English chat messages into typed, validated commands.

mod lexicon;
mod text;
