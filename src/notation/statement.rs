//! What a line says, before its names are looked up.

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;

use super::{Hidden, Keyword, Lang, Side, Word, folded};
use crate::rules::{Board, Card, Colour, Goal, HouseRule, Intent, Marble, Place, Rank, Suit};

/// The newest version of the notation that this program reads.
pub(crate) const FORMAT: u32 = 1;

pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ':' | ';' | '\t')
}

/// A stretch of a line. It is measured from the line's end, since a parser sees only what is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    left_at_start: u32,
    left_at_end: u32,
}

impl Span {
    pub(crate) fn between(rest_at_start: &str, rest_at_end: &str) -> Self {
        Self { left_at_start: rest_at_start.len() as u32, left_at_end: rest_at_end.len() as u32 }
    }

    /// All of a line but its indentation.
    pub(crate) fn unindented(line: &str) -> Self {
        Self::between(line.trim_start_matches(is_separator), "")
    }

    pub(super) fn begins_after(self, other: Self) -> bool {
        self.left_at_start < other.left_at_start
    }

    /// The empty stretch at its beginning.
    pub(super) fn start(self) -> Self {
        Self { left_at_end: self.left_at_start, ..self }
    }

    pub(crate) fn through(self, last: Self) -> Self {
        Self { left_at_end: last.left_at_end, ..self }
    }

    /// Byte offsets in the line that it came from.
    pub(crate) fn range(self, line: &str) -> Range<usize> {
        let offset = |left: u32| line.floor_char_boundary(line.len().saturating_sub(left as usize));
        offset(self.left_at_start)..offset(self.left_at_end.min(self.left_at_start))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seated<'a> {
    Colour(Colour),
    Name(Cow<'a, str>),
}

impl<'a> Seated<'a> {
    pub(crate) fn of(text: Cow<'a, str>) -> Self {
        let meaning = Word::of(&text);
        Self::with_meaning(text, meaning)
    }

    /// Whether it is written as this name is. Blanca's turns read as white's.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        match self {
            Self::Colour(colour) => Word::of(name) == Some(Word::Colour(*colour)),
            Self::Name(written) => folded(written).eq(folded(name)),
        }
    }

    /// For a text that has been looked up already.
    pub(super) fn with_meaning(text: Cow<'a, str>, meaning: Option<Word>) -> Self {
        meaning.and_then(Word::colour).map_or(Self::Name(text), Self::Colour)
    }
}

pub(crate) type PlayerName<'a> = Spanned<Seated<'a>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HoleRegion {
    Section(Colour),
    Home,
    /// The hole's number counts from a landmark. With no owner, that is the line's player.
    Near {
        owner: Option<Colour>,
        landmark: Landmark,
        is_before: bool,
    },
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Gate,
    Start,
}

impl Landmark {
    /// None for a count of a whole lap or more.
    #[cold]
    fn place(self, board: &Board, owner: Colour, count: u32, is_before: bool) -> Option<Place> {
        let seat = board.seat(owner)?;
        let steps = u8::try_from(count).ok().filter(|&steps| steps < board.track_len())?;
        let from = match self {
            Self::Gate => board.gate(seat),
            Self::Start => board.start(seat),
        };
        let goes_back = is_before && steps > 0;
        Some(Place::Track(if goes_back {
            board.behind(from, steps)
        } else {
            board.ahead(from, steps)
        }))
    }
}

impl HoleRegion {
    /// Its hole of this number, if the board has one.
    #[inline(always)]
    pub(crate) fn place(self, board: &Board, number: u32) -> Option<Place> {
        match self {
            Self::Section(colour) => board.hole(colour, number),
            Self::Home => Place::home(number),
            Self::Near { owner, landmark, is_before } => {
                landmark.place(board, owner?, number, is_before)
            }
            Self::Unknown => None,
        }
    }

    /// The same on a line about this player.
    pub(crate) fn of_player(self, player: Colour) -> Self {
        match self {
            Self::Near { owner: None, landmark, is_before } => {
                Self::Near { owner: Some(player), landmark, is_before }
            }
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HoleName {
    pub region: HoleRegion,
    pub number: u32,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Hole(HoleName),
    Home,
    Bench,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpotName {
    Track(HoleName),
    /// A hole of a home, with no word on whose.
    AtHome(HoleName),
    Of(Spanned<Colour>, Zone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardName {
    pub rank: Rank,
    pub suit: Option<Suit>,
    /// A suit letter, in lower case, whose meaning depends on the game's language.
    pub letter: Option<u8>,
    /// `As`: the ace of spades in English, any ace in Spanish.
    pub is_spanish_ace: bool,
    pub span: Span,
}

impl CardName {
    /// None if its letter is no suit of this language.
    pub(crate) fn card(self, lang: Lang) -> Option<Card> {
        let suit = match self.letter {
            Some(_) if self.is_spanish_ace && lang == Lang::Es => None,
            Some(letter) => Some(lang.suit(letter)?),
            None => self.suit,
        };
        Some(Card { rank: self.rank, suit })
    }
}

pub(crate) type Cards = SmallVec<[CardName; 5]>;
pub(crate) type WrittenMove<'a> = Spanned<Intent<HoleName, PlayerName<'a>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WrittenAction<'a> {
    Move(CardName, WrittenMove<'a>),
    Fold(Span, Cards),
    Unseen(Option<CardName>, Span),
}

impl WrittenAction<'_> {
    /// Where the card is, or else what stands in its place.
    pub(crate) fn card_span(&self) -> Span {
        match self {
            Self::Move(card, _) | Self::Unseen(Some(card), _) => card.span,
            Self::Fold(span, _) | Self::Unseen(None, span) => *span,
        }
    }

    /// Where the move is, or else what stands in its place.
    pub(crate) fn move_span(&self) -> Span {
        match self {
            Self::Move(_, written) => written.span,
            Self::Fold(span, _) | Self::Unseen(_, span) => *span,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TurnLine<'a> {
    pub number: Option<Spanned<u32>>,
    pub player: PlayerName<'a>,
    pub action: WrittenAction<'a>,
    pub is_anyway: bool,
    pub note: Option<Cow<'a, str>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Game,
    Study,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Drawing<'a> {
    Mark(Vec<SpotName>),
    /// With its label.
    Arrow(SpotName, SpotName, Option<Cow<'a, str>>),
    Label(SpotName, Cow<'a, str>, Option<Side>),
    /// With a marble, only that one's moves.
    Options(PlayerName<'a>, Cards, Option<Spanned<Marble<HoleName>>>),
    Example {
        legal: bool,
        player: PlayerName<'a>,
        card: CardName,
        written: WrittenMove<'a>,
    },
    Trail(u32),
    Zoom(Vec<Spanned<Colour>>),
    Hide(Vec<Hidden>),
    /// In hundredths of the width of a lesson's text.
    Size(u8),
    Beside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    Front,
    Back,
}

/// An entry of a `players` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedColour<'a> {
    pub colour: Spanned<Colour>,
    pub name: Option<Spanned<Cow<'a, str>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Statement<'a> {
    Format(Spanned<u32>),
    Begin(Kind, Option<Cow<'a, str>>),
    Date(&'a str),
    Players(Vec<NamedColour<'a>>),
    Dealer(PlayerName<'a>),
    Board(Vec<Spanned<Colour>>),
    Holes(Spanned<u32>),
    Gate(Spanned<u32>),
    Rule(HouseRule),
    Place(PlayerName<'a>, Vec<HoleName>),
    Round(Option<u32>),
    Deal(Option<PlayerName<'a>>),
    DealAnyway(Option<PlayerName<'a>>),
    Hand(PlayerName<'a>, Cards),
    Turn(TurnLine<'a>),
    Expect(PlayerName<'a>, Vec<HoleName>),
    Winner(PlayerName<'a>),
    Result(PlayerName<'a>),
    Figure(Spanned<&'a str>, Option<Cow<'a, str>>),
    Panel(Option<Cow<'a, str>>),
    Prose(&'a str),
    Goal(PlayerName<'a>, Goal<HoleName>),
    Answer,
    Cover(Cover),
    /// With its note.
    Variation(Option<Cow<'a, str>>),
    End,
    Drawing(Drawing<'a>),
}

impl Statement<'_> {
    pub(crate) fn cards(&self) -> &[CardName] {
        match self {
            Self::Hand(_, cards)
            | Self::Drawing(Drawing::Options(_, cards, _))
            | Self::Turn(TurnLine { action: WrittenAction::Fold(_, cards), .. }) => cards,
            Self::Drawing(Drawing::Example { card, .. })
            | Self::Turn(TurnLine {
                action: WrittenAction::Move(card, _) | WrittenAction::Unseen(Some(card), _),
                ..
            }) => std::slice::from_ref(card),
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    /// None on a blank line and on one with only a comment.
    pub statement: Option<Statement<'a>>,
    pub keyword: Option<(Keyword, Lang)>,
    pub span: Span,
    /// What follows the `#`.
    pub comment: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Statement,
    Player,
    Colour,
    ColourBeforeName,
    Card,
    CardOrFold,
    Move,
    SplitPart,
    Hole,
    Spot,
    SwapPartner,
    Number,
    Date,
    QuotedText,
    FigureName,
    RuleName,
    Side,
    Hidden,
    CardOrMarble,
    Size,
    Aim,
    GoalCards,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    Expected(Expected),
    UnclosedQuote,
    NoteIsMove,
    NameIsKeyword,
    NumberTooLarge,
    /// In a turn in everyday words.
    UnknownWord,
    /// A word that is known, but does not go with the rest of the turn.
    StrayWord,
    /// Every word of the turn is known, and none is its card.
    NoCard,
    /// The only number that could be the card stands where a hole could.
    CardOrHole,
}

/// Why a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    pub span: Span,
}
