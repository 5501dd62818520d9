//! The subcommands that write files and scripts, and `--help`.

use serde_json::Value;

use super::{Folder, SPEC};

#[test]
fn init_writes_a_spec_that_passes_its_check_and_its_cases() {
    let folder = Folder::new();
    folder.run(&["init", "new/bot"]).clean();
    folder.run(&["check", "new/bot/spec.yaml"]).clean();
    folder.run(&["test", "new/bot/spec.yaml", "new/bot/cases.jsonl"]).clean();
    assert_eq!(folder.read("new/bot/spec.schema.json"), folder.run(&["schema"]).clean());
}

#[test]
fn init_overwrites_nothing() {
    let folder = Folder::new();
    folder.run(&["init"]).assert_complains(2, "exists already");
    assert_eq!(folder.read("spec.yaml"), SPEC);
    assert!(!folder.0.path().join("cases.jsonl").exists());
}

#[test]
fn every_subcommand_has_an_example_and_is_completed() {
    let folder = Folder::new();
    let help = folder.run(&["--help"]).clean();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> =
        listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert!(names.contains(&"parse") && names.contains(&"completions"), "{names:?}");
    let scripts = ["bash", "zsh", "fish", "powershell"].map(|shell| folder.run(&["completions", shell]).clean());
    for name in names {
        let help = folder.run(&[name, "--help"]).clean();
        let (_, examples) = help.split_once("Example").unwrap_or_default();
        assert!(examples.contains(&format!("malgwi {name}")), "{help}");
        assert!(scripts.iter().all(|script| script.contains(name)), "{name}");
    }
}

#[test]
fn what_is_exported_in_any_format_is_imported_again() {
    let folder = Folder::new();
    for format in ["openai", "openai-responses", "anthropic", "mcp"] {
        let tools = folder.run(&["export", "spec.yaml", "--format", format, "--bounds"]).clean();
        folder.write("again.yaml", folder.pipe(&tools, &["import", "-"]).clean());
        let again = folder.run(&["export", "again.yaml", "--format", format, "--bounds"]).clean();
        assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), serde_json::from_str::<Value>(&tools).unwrap());
    }
}

#[test]
fn files_of_intents_are_imported_together() {
    let folder = Folder::new().with("nlu.yml", "nlu: [{intent: dim, examples: '- dim to [3](level)'}]");
    folder.write("domain.yml", "slots: {level: {type: float}}");
    assert!(folder.run(&["import", "nlu.yml", "domain.yml"]).clean().contains("level: {type: number}"));
    folder.write("domain.yml", "slots: [");
    folder.run(&["import", "nlu.yml", "domain.yml"]).assert_complains(2, "domain.yml: this is not YAML");
}
