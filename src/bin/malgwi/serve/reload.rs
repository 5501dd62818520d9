//! Reads the specs and the keys again while the server runs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::block_in_place;
use tokio::time::sleep;

use super::access::Access;
use super::gateway::Gateway;
use super::signals::Hangups;
use super::tell;
use crate::failure::{Failure, complain, warn};

pub async fn keep_fresh(gateway: Arc<Gateway>, mut hangups: Hangups, period: Option<Duration>) {
    let mut faults = Faults::default();
    loop {
        let is_asked = tokio::select! {
            () = hangups.next() => true,
            () = sleep(period.unwrap_or_default()), if period.is_some() => false,
        };
        let outcomes = block_in_place(|| reload(&gateway));
        gateway.metrics.set_faulty_files(outcomes.iter().filter(|(_, outcome)| outcome.is_err()).count());
        for (path, has_changed) in outcomes {
            faults.report(path, has_changed, is_asked);
        }
    }
}

fn reload(gateway: &Gateway) -> Vec<(&Path, Result<bool, Failure>)> {
    let mut outcomes: Vec<_> = gateway.specs.all().map(|spec| (&*spec.path, spec.reload())).collect();
    if let Access::Keys(file) = &gateway.access {
        outcomes.push((&file.path, file.reload()));
    }
    outcomes
}

/// Why each file that does not load does not.
#[derive(Default)]
struct Faults(HashMap<PathBuf, String>);

impl Faults {
    /// A signal always gets an answer. The timer tells only of what is new.
    fn report(&mut self, path: &Path, has_changed: Result<bool, Failure>, is_asked: bool) {
        let earlier = self.0.remove(path);
        match has_changed {
            Ok(true) => tell(format_args!("reloaded {}", path.display())),
            Ok(false) if is_asked || earlier.is_some() => tell(format_args!("{} is as loaded", path.display())),
            Err(Failure::Refused(fault)) => {
                if is_asked || earlier.as_ref() != Some(&fault) {
                    complain(&fault);
                    warn(format_args!("{} does not load, so the one before it stays in use", path.display()));
                }
                self.0.insert(path.to_owned(), fault);
            }
            Ok(false) | Err(Failure::ClosedPipe) => {}
        }
    }
}
