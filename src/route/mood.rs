//! Which moods ask for a command: "배포했어" does not, unless the command's own examples speak so.

use crate::clause::Mood;
use crate::profile::Profile;
use crate::words::Roles;

/// What a clause says besides its words.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub mood: Mood,
    /// Whether it has no verb, or one that any command could have: 해줘, 있어, "show".
    pub is_general: bool,
    /// The roles of its verb.
    pub roles: Roles,
}

/// How a clause stands to a pattern or an example.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Agreement {
    None,
    /// It counts only if the clause has all the words of that sentence.
    Literal,
    Free,
}

impl Manner {
    pub fn agreement(self, shown: Mood, profile: &Profile) -> Agreement {
        use Mood::*;
        let is_order = matches!(shown, Request | Bare | Able | Intent | Obliged);
        let is_inquiry = matches!(shown, Question | Being | Able);
        // To say that one will book is to book; to say that one will deploy is news.
        let is_performative = self.roles.intersects(Roles::PERFORMATIVE | Roles::SETTING)
            || self.roles.contains(Roles::LIGHT) && profile.head_roles.intersects(Roles::PERFORMATIVE | Roles::SETTING);
        let is_free = match self.mood {
            Bare => is_order || is_inquiry,
            Request => is_order || self.is_general && is_inquiry,
            Question | Being => profile.is_query && (is_inquiry || self.is_general && is_order),
            Able if profile.is_query => is_inquiry || self.is_general && is_order,
            Able => is_order && is_performative,
            Intent => is_order && (is_performative || profile.takes_intent),
            Obliged => is_order && self.roles.contains(Roles::PERFORMATIVE),
            _ => false,
        };
        let is_literal = match self.mood {
            Bare => matches!(shown, Statement | Past),
            Request => self.is_general && matches!(shown, Statement | Past),
            Statement | Reason | Being => matches!(shown, Statement | Reason | Being | Past),
            mood => mood == shown,
        };
        match () {
            () if is_free => Agreement::Free,
            () if is_literal => Agreement::Literal,
            () => Agreement::None,
        }
    }
}
