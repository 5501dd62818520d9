//! What a clause does: asks for something, tells of it, forbids it or only supposes it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Force {
    /// Nothing but greetings, filler and signs.
    Empty,
    /// No verb: "kitchen brightness 50".
    Bare,
    Request,
    Question,
    /// A question about what is possible, which is often a request.
    Able,
    /// That something exists, with nothing to show whether it is asked or told.
    Being,
    /// "I'll book it."
    Intent,
    /// "I have to book it."
    Obliged,
    Remark,
    /// "Because it is cold."
    Reason,
    Past,
    /// "It isn't working."
    Negated,
    /// "Don't."
    Forbidden,
    /// "Never mind."
    Retracted,
    Pondered,
    Conditional,
    Reported,
}

impl Force {
    /// Whether someone waits for something to be done or answered.
    pub fn asks(self) -> bool {
        matches!(self, Self::Request | Self::Question | Self::Able)
    }

    /// Whether it says how things are or were, and so may be the background of a request.
    pub fn tells(self) -> bool {
        matches!(self, Self::Being | Self::Remark | Self::Reason | Self::Past | Self::Negated | Self::Reported)
    }

    /// Whether it keeps a request in the same breath from being meant now.
    pub fn withholds(self) -> bool {
        matches!(self, Self::Forbidden | Self::Retracted | Self::Pondered | Self::Conditional)
    }

    /// Whether what it names is surely not being asked for.
    pub fn disowns(self) -> bool {
        self.withholds() || matches!(self, Self::Past | Self::Negated | Self::Reported)
    }
}
