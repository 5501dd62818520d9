//! The cases of `examples/` and `evaluation/`: none may be wrong, and few may be left to an LLM.

use std::path::{Path, PathBuf};

use malgwi::{Parser, Status, Verdict};

use super::{cases, parser, path};

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect()
}

/// How many are right, and how many there are.
fn score(parser: &Parser, folder: &Path) -> (usize, usize) {
    let cases = cases(folder);
    let trials: Vec<_> = cases.iter().map(|case| parser.test(case)).collect();
    for (case, trial) in cases.iter().zip(&trials) {
        assert!(
            !matches!(trial.verdict, Verdict::Wrong | Verdict::Lost),
            "{:?}: {:?}",
            case.request.text,
            trial.result
        );
    }
    (trials.iter().filter(|trial| trial.verdict == Verdict::Right).count(), cases.len())
}

fn assert_share((right, all): (usize, usize), percent: usize, folder: &Path) {
    assert!(all > 0 && right * 100 >= all * percent, "{}: {right} of {all}", folder.display());
}

#[test]
fn the_examples_settle_their_cases() {
    for folder in subfolders(&path("examples")) {
        assert_share(score(&parser(&folder), &folder), 95, &folder);
    }
}

#[test]
fn the_evaluation_sets_are_settled() {
    for set in subfolders(&path("evaluation")).into_iter().filter(|set| !set.ends_with("triage")) {
        let scores = subfolders(&set).into_iter().map(|folder| score(&parser(&folder), &folder));
        let least = match set.file_name().unwrap().to_string_lossy().split('-').next() {
            Some("prose") => 55,
            Some("turns") => 75,
            _ => 88,
        };
        assert_share(scores.fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1)), least, &set);
    }
}

#[test]
fn the_classifier_sorts_open_messages() {
    let folder = path("evaluation/triage");
    assert_share(score(&parser(&path("examples/assistant")), &folder), 85, &folder);
}

/// Spaces are only hints in Korean: without them a message may be left unread, but never misread.
#[test]
fn korean_without_spaces_gives_no_other_call() {
    let sets = subfolders(&path("evaluation"));
    let (mut same, mut all) = (0, 0);
    for folder in sets.iter().flat_map(|set| subfolders(set)) {
        let parser = parser(&folder);
        for case in cases(&folder).into_iter().filter(|case| case.before.is_empty()) {
            let spaced = parser.parse(&case.request).unwrap();
            let is_plain = spaced.text().chars().all(|c| c == ' ' || ('가'..='힣').contains(&c));
            let has_text = serde_json::json!(case)["expect"].to_string().contains(' ');
            if !is_plain || has_text {
                continue;
            }
            let mut request = case.request.clone();
            request.text = Some(spaced.text().replace(' ', ""));
            let mut squeezed = case.clone();
            squeezed.request = request;
            let trial = parser.test(&squeezed);
            assert_ne!(trial.verdict, Verdict::Wrong, "{}: {:?}", spaced.text(), trial.result);
            if matches!(spaced.status(), Status::Ok | Status::Confirm) {
                (same, all) = (same + usize::from(trial.verdict == Verdict::Right), all + 1);
            }
        }
    }
    assert_share((same, all), 80, Path::new("without spaces"));
}
