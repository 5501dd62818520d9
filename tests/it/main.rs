//! Tests through the public API and the program, in one binary so that they link once.

mod llm;
mod understanding;
mod values;
