//! Questions, answers, the client and learning. No test but `real` needs a network or a model.

mod apps;
mod figures;
