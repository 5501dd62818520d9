//! The evidence that a reading is weighed by. No feature names a word, a spec or a language.

use crate::lang::Order;
use crate::model::Side;

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($name:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $kind { $($name,)* }

        impl $kind {
            const NAMES: &[&str] = &[$(stringify!($name),)*];
        }
    };
}

named! { Feature {
    // The plan of a message
    Call,
    Fragment,
    FragmentWord,
    CutDivided,
    CutBySpec,
    CutMended,
    SplitAtRepeat,
    SplitAtAnd,
    SplitAtComma,
    SplitAtClause,
    SplitAtSentence,
    SameCommandAgain,
    SecondVerb,
    InnerSentence,
    BorrowedVerb,
    BorrowedKey,
    NoVerbAmongOthers,
    // The command
    ClassLogChance,
    ClassLogChanceWellShown,
    ClassScore,
    ClassScoreWellShown,
    FreeCall,
    FreeLogChance,
    FreeValue,
    FreeText,
    FreeOverRequests,
    // The nearest frame
    FrameClosed,
    FrameIsPattern,
    FrameWordForWord,
    PatternTextUnread,
    FoundHead,
    FoundKey,
    FoundLoosely,
    FoundNothing,
    MissingHead,
    MissingUnusualHead,
    MissingKey,
    MissingAttribute,
    MissingFrameParam,
    OwnVerb,
    GeneralVerb,
    PairSeen,
    PairUnseen,
    PairUnseenWellShown,
    PairLift,
    // Force
    ForceDisagrees,
    ForceLiteral,
    ForceShare,
    ForceBare,
    ForceQuestion,
    // Parameters as a set
    MissingRequired,
    MissingRequiredAfterCall,
    NameLeftOutside,
    NameLeftInText,
    ParamsSeen,
    ParamsShare,
    ParamPresence,
    ParamAbsence,
    NextShare,
    NeverTogether,
    OrderAgrees,
    FreeOrderAgrees,
    TextAfterText,
    AsideAfterText,
    ListJoined,
    ListUnjoined,
    Spread,
    Repeated,
    TimesMerged,
    // Words outside values
    TermSame,
    TermSynonym,
    TermLoose,
    TermCount,
    TermSpecific,
    WordMostlyInValues,
    OutsideLift,
    OutsideNovelty,
    GrammarLift,
    GeneralWord,
    GrammarWord,
    GrammarSeen,
    GrammarUnseenWellShown,
    OutsideCapitalised,
    IdleAnnouncer,
    MendedInVain,
    SceneryWord,
    PassedWord,
    PassedUnknown,
    PassedKnownElsewhere,
    PassedAction,
    PassedThing,
    UnreadWord,
    UnreadVerb,
    UnreadValue,
    UnreadName,
    UnreadUnknown,
    UnreadFunctionWord,
    UnreadKnownElsewhere,
    AsideClause,
    AsideWord,
    AsideTerm,
    AsideValue,
    AsideUnknown,
    // Values that a grammar or a lexicon reads
    FitExact,
    FitLikely,
    FitBare,
    FitMisfit,
    ValueRequired,
    ValueIsName,
    ValueByMeaning,
    ValueByMeaningOfFew,
    ValueInflected,
    ValueMended,
    ValueOneOfSeveral,
    ValueUnsure,
    ValueUnsureNumber,
    ValueIsFunctionWord,
    ValueIsNow,
    ValueIsPredicate,
    ValueSeen,
    ValueOverOutside,
    ValueSortSeen,
    ValueShare,
    ValueInBackground,
    ValueFromBackgroundOptional,
    OwnCounter,
    PlainCounter,
    NamedBefore,
    NamedAfter,
    Labelled,
    CaseSeen,
    CaseUnseen,
    CaseAbsent,
    TailSeen,
    CompoundTime,
    TimeCutShort,
    OldValue,
    ImpliedSame,
    ImpliedSynonym,
    ImpliedLoosely,
    Switch,
    SwitchLoosely,
    OptionMentioned,
    // Texts
    Text,
    TextRequired,
    TextSeen,
    TextSeenElsewhere,
    TextUnseenOfClosedSet,
    TextQuoted,
    TextAfterColon,
    TextAfterNaming,
    TextBeforeQuotative,
    TextNamed,
    TextMatchesRegex,
    TextMissesRegex,
    TextLonger,
    TextShorter,
    TextLacksDigits,
    TextOneLetter,
    TextAllCommon,
    TextForeignThing,
    TextAllCapitalised,
    TextCapitalsUnshown,
    TextCapitalsLacking,
    TextInBackground,
    TextCaseSeen,
    TextCaseUnseen,
    TextCaseAbsent,
    TextTailSeen,
    TextRivals,
    TextUnanchored,
    OptionalTextUnanchored,
    TextSuffix,
    TextWord,
    TextWordSeen,
    TextWordLift,
    TextWordNovelty,
    TextWordSeenElsewhere,
    TextWordOfOtherSlot,
    TextWordOverOutside,
    TextWordCategory,
    TextWordCapitalised,
    TextWordUncapitalised,
    TextWordUnknown,
    TextWordGrammar,
    TextWordPreposition,
    TextWordTerm,
    TextWordWeightyTerm,
    TextWordValue,
    TextWordName,
    TextWordFinite,
    TextWordFiniteAsShown,
    TextWordAction,
    TextWordReserved,
    TextWordPolite,
    TextWordCased,
    TextOverAnd,
    TextOverAndAsShown,
    TextOverListItem,
    TextOverComma,
    TextOverClause,
    TextOverSentence,
    AnnouncedWord,
    AnnouncedValue,
    AnnouncedTerm,
    AnnouncedPolite,
    AnnouncedOverClause,
    AnnouncedOverAnnouncer,
    // The tagger
    TagOutside,
    TagAside,
    TagValue,
    TagText,
    TagAnnounced,
    TagBorder,
    TagWhole,
    // Only for the confidence
    Tagged,
    TagOdds,
    TagChance,
    TagLeast,
    TagDoubt,
    Bias,
    Posterior,
    CommandPosterior,

    PosteriorAmongRead,
    ClassChance,
    ClassChanceWellShown,
    ChatterChance,
    LogCommands,
    LogExamples,
    Novelty,
    IsQuery,
    OpenOptionalParams,
    OpenTextParams,

    WordCount,
    OtherCalls,
    ClassLead,
    AllExplained,
    AllRead,
    Dispute,
    LeastAgreement,
    OutsideDisputed,
    GrammarDisputed,
    ValueDisputed,
    TextDisputed,
    UnseenWords,
    UnseenWordsBesideOpenParams,
    UnseenTextWords,
    PartlyMarked,
    RimUnseen,
    LooseTexts,
    AlikeParams,
    SoleText,
    AllWanted,
    AllReadAndWanted,
    AllReadAmongOthers,
    SoleTextExplained,
    WantedTextsInFrame,
    WantedTextsAnnounced,
    TextsAnchored,
} }

named! {
    /// What shows that a value starts or ends here. Each has a weight for every [`Edge`].
    Cue {
        // Examples have the word beyond the border there: ever, whenever they have it, in most of them.
        Seen,
        Precision,
        Share,
        PairSeen,
        Category,
        SeenElsewhere,
        NearSeen,
        // They have the word often, and never there.
        Never,
        // What lies beyond: nothing, the rest of a word, a capital, one of the command's words, one that no example has.
        Open,
        Glued,
        Capitalised,
        Term,
        Spare,
        // The value's own outermost word.
        EndCategory,
        EndWord,
        EndIsGrammar,
    }
}

/// One border of one sort of value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub is_text: bool,
    pub side: Side,
    pub order: Order,
}

const EDGES: usize = 8;
pub(crate) const FEATURES: usize = Feature::NAMES.len() + EDGES * Cue::NAMES.len();

const LANES: usize = 8;
/// With room to fill the last lanes.
pub(crate) const WIDTH: usize = FEATURES.next_multiple_of(LANES);

/// The name of the feature at this index, as the table of weights has it.
pub(crate) fn name(index: usize) -> String {
    let Some(index) = index.checked_sub(Feature::NAMES.len()) else { return Feature::NAMES[index].to_owned() };
    let (edge, cue) = (index / Cue::NAMES.len(), Cue::NAMES[index % Cue::NAMES.len()]);
    let (sort, side) = (["Value", "Text"][edge / 4], ["Left", "Right"][edge / 2 % 2]);
    format!("{sort}.{side}.{}.{cue}", ["HeadFirst", "HeadLast"][edge % 2])
}

/// Takes evidence: as a running score while searching, and in full for the readings that are kept.
pub(crate) trait Tally {
    fn add_at(&mut self, index: usize, amount: f32);

    fn add(&mut self, feature: Feature, amount: f32) {
        self.add_at(feature as usize, amount);
    }

    fn note(&mut self, feature: Feature, holds: bool) {
        self.add(feature, f32::from(holds));
    }

    fn add_cue(&mut self, edge: Edge, cue: Cue, amount: impl Into<f32>) {
        let edge = usize::from(edge.is_text) * 4 + edge.side as usize * 2 + edge.order as usize;
        self.add_at(Feature::NAMES.len() + edge * Cue::NAMES.len() + cue as usize, amount.into());
    }
}

/// An amount, or a weight, for each feature.
#[derive(Clone, Debug)]
pub(crate) struct Features(pub [f32; WIDTH]);

impl Default for Features {
    fn default() -> Self {
        Self([0.0; WIDTH])
    }
}

impl Features {
    pub fn dot(&self, weights: &Self) -> f32 {
        // Sums in lanes, which the compiler may not do for floats by itself.
        let mut lanes = [0.0; LANES];
        for (amounts, weights) in self.0.as_chunks::<LANES>().0.iter().zip(weights.0.as_chunks::<LANES>().0) {
            lanes = std::array::from_fn(|lane| lanes[lane] + amounts[lane] * weights[lane]);
        }
        lanes.iter().sum()
    }

    pub fn absorb(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += other);
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.0[feature as usize] != 0.0
    }
}

impl Tally for Features {
    fn add_at(&mut self, index: usize, amount: f32) {
        self.0[index] += amount;
    }
}

pub(super) struct Score<'w> {
    pub weights: &'w Features,
    pub total: f32,
}

impl Tally for Score<'_> {
    fn add_at(&mut self, index: usize, amount: f32) {
        self.total += self.weights.0[index] * amount;
    }
}
