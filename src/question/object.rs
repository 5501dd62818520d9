//! An object in an LLM's answer: `dish=cola; size=large`. Each field is read as any argument is.

use super::call::Numbered;
use crate::decide::Said;
use crate::draft::{Arg, Given, Source};
use crate::search::items;
use crate::spec::{Command, Param};
use crate::validate::Validator;

impl Numbered<'_> {
    /// `None` if any part of it is nothing that a field could be given.
    pub(super) fn object(&self, validator: Validator, fields: &Command, words: &str) -> Option<Said> {
        let mut args = Vec::new();
        for pair in words.split(';').filter(|pair| !pair.trim().is_empty()) {
            let (name, value) = pair.split_once('=')?;
            let (mut path, mut field): (Vec<usize>, Option<&Param>) = (Vec::new(), None);
            for step in name.trim().trim_end_matches("[]").split('.') {
                // A path cannot tell the items of an inner list apart.
                let owner = field.map_or(Some(fields), |own| Some(&own.object().filter(|_| !own.list)?.fields))?;
                path.push(owner.param(step)?);
                field = Some(&owner.params[owner.param(step)?]);
            }
            items::insert(
                &mut args,
                &path,
                self.field(validator, field.filter(|own| own.object().is_none())?, value.trim())?,
            );
        }
        let Arg { given, span, .. } = items::object(0, args, None);
        Some(Said::Value(given, span))
    }

    fn field(&self, validator: Validator, field: &Param, words: &str) -> Option<Arg> {
        let text = &self.message.text;
        let fit = |word| self.scene.fit_field(field, text, word);
        let (given, span) = match self.said(validator, &field.kind, words)? {
            Said::Excerpt(span) if field.kind.is_text() => {
                (Given::Text(text.typed(span).trim_matches(['"', '“', '”']).to_owned()), Some(span))
            }
            Said::Excerpt(span) => (self.message.words_in(span).first().and_then(fit)?, Some(span)),
            Said::Value(Given::Unread, _) => return None,
            Said::Value(given, span) => {
                let named =
                    self.message.words.iter().find(|word| fit(word).is_some_and(|own| own.is_same_choice(&given)));
                (given, span.or(named.map(|word| word.stem)))
            }
        };
        Some(Arg { param: 0, given, span, source: Source::Llm })
    }
}
