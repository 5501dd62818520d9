//! The templates of the prompts.

/// The wording of the questions. The defaults are the files in `prompts/`.
///
/// | name | asks for | slots besides `{{text}}` |
/// | --- | --- | --- |
/// | `route` | a command | `{{commands}}` |
/// | `choice` | one of a list | `{{parameter}}`, `{{options}}` |
/// | `label` | a value of an open choice | `{{parameter}}`, `{{options}}` |
/// | `phrase` | plain words for a number, a time or the like | `{{parameter}}`, `{{type}}`, `{{example}}` |
/// | `call` | commands with their values | `{{commands}}` |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompts([String; 5]);

#[derive(Clone, Copy)]
pub(super) enum Template {
    Route,
    Choice,
    Label,
    Phrase,
    Call,
}

/// In the order of [`Template`].
const DEFAULTS: [&str; 5] = [
    include_str!("../../prompts/route.txt"),
    include_str!("../../prompts/choice.txt"),
    include_str!("../../prompts/label.txt"),
    include_str!("../../prompts/phrase.txt"),
    include_str!("../../prompts/call.txt"),
];

/// Why a template was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PromptError {
    /// No prompt has this name.
    #[error("there is no prompt {0:?}; the prompts are route, choice, label, phrase and call")]
    UnknownPrompt(String),
    /// The template has a slot that nothing fills.
    #[error("this prompt has no slot `{{{{{0}}}}}`")]
    UnknownSlot(String),
    /// The template leaves out the user's words.
    #[error("the prompt needs the slot `{{{{text}}}}`")]
    NoText,
}

impl Default for Prompts {
    fn default() -> Self {
        Self(DEFAULTS.map(tidy))
    }
}

impl Prompts {
    /// The names of the templates.
    pub(crate) const NAMES: [&str; 5] = ["route", "choice", "label", "phrase", "call"];

    /// Replaces one template.
    pub fn with(mut self, name: &str, template: &str) -> Result<Self, PromptError> {
        let index = Self::NAMES.iter().position(|own| *own == name);
        let index = index.ok_or_else(|| PromptError::UnknownPrompt(name.to_owned()))?;
        if let Some(unknown) = slots(template).find(|slot| slots(DEFAULTS[index]).all(|known| known != *slot)) {
            return Err(PromptError::UnknownSlot(unknown.to_owned()));
        }
        if slots(template).all(|slot| slot != "text") {
            return Err(PromptError::NoText);
        }
        self.0[index] = tidy(template);
        Ok(self)
    }

    /// Fills the slots in one pass, so that a value which looks like a slot stays as it is.
    pub(super) fn render(&self, template: Template, values: &[(&str, &str)]) -> String {
        let mut parts = self.0[template as usize].split("{{");
        let mut prompt = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let filled = part
                .split_once("}}")
                .and_then(|(slot, rest)| values.iter().find(|(name, _)| *name == slot).map(|(_, value)| [value, rest]));
            prompt.extend(filled.unwrap_or(["{{", part]));
        }
        prompt
    }
}

fn slots(template: &str) -> impl Iterator<Item = &str> {
    template.split("{{").skip(1).filter_map(|part| Some(part.split_once("}}")?.0))
}

/// Line ends are evened out, so that ids are the same on every system.
fn tidy(template: &str) -> String {
    template.trim_start_matches('\u{FEFF}').trim().replace("\r\n", "\n")
}
