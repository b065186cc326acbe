//! The explanations in English.

use crate::replay::Code;

/// The gist and the rule; then how both examples begin, the wrong ending and the right one.
#[rustfmt::skip]
pub(super) fn text(code: Code) -> [&'static str; 5] {
    match code {
        Code::Syntax => [
            "a line cannot be read",
            "Each line is one statement. A turn is a player, a card and a move, and a note goes in quotes. Some \
             lines have their place: drawing lines need a turn or a figure above them.",
            "players red blue", "red K out what luck", "red K out \"what luck\"",
        ],
        Code::Header => [
            "the header is incomplete or contradicts itself",
            "A game names 2 to 6 players, each with a colour of the board and a name of their own, if any. The \
             header says each thing once, before play begins.",
            "game", "players red", "players red blue",
        ],
        Code::Limit => [
            "the log is larger than can be read",
            "A line holds 64 KiB, a game 16 MiB and 100,000 turns, a picture 200 drawing lines, and a number nine \
             digits. A file may hold any number of games.",
            "players red blue", "10000000000. red K out", "1. red K out",
        ],
        Code::UnknownPlayer => [
            "a line names somebody who is not playing",
            "A player is named by a colour or a name from the `players` line. Case and accents do not matter.",
            "players red Ana blue Luis", "Anna K out", "Ana K out",
        ],
        Code::BadHole => [
            "the board has no such hole",
            "Each colour has 18 holes of track, unless a `holes` line says otherwise, and a home of four, H1 to H4. \
             After red's 18 comes blue's 1.",
            "study\nplace red R18", "red 2 R18-R20", "red 2 R18-B2",
        ],
        Code::BadPosition => [
            "`place` sets up an impossible position",
            "A player has four marbles, which all go on one `place` line. A hole takes one marble, and only one home \
             can be full.",
            "study\nplace red B1", "place blue B1", "place blue B2",
        ],
        Code::DealOrder => [
            "a round, deal or hand is out of place",
            "Cards are dealt again only when nobody has any, and a round is two deals. A `hand` line comes once for \
             a player, before the deal's first turn.",
            "players red blue\nred fold\nblue fold", "round 2", "deal",
        ],
        Code::WrongDealer => [
            "it is somebody else's deal",
            "One dealer makes both deals of a round. The player on the dealer's left then shuffles and deals the \
             next round.",
            "players red blue\ndealer red\nblue fold\nred fold", "deal blue", "deal red",
        ],
        Code::HandSize => [
            "a hand has the wrong number of cards",
            "A deal gives five cards each, or four when six play. A fold that shows cards shows all that the player \
             has left; under the house rule discard-one it shows one.",
            "players red blue", "hand red K 2 3 4", "hand red K 2 3 4 5",
        ],
        Code::Deck => [
            "a card shows more often than the deck allows",
            "Both deals of a round come from one deck of 52 cards, so in a round no card shows twice and no rank \
             five times.",
            "players red blue\nred K♠ out", "blue K♠ out", "blue K♥ out",
        ],
        Code::OutOfTurn => [
            "it is another player's turn",
            "The player on the dealer's left begins, and play goes clockwise past anyone with no cards. Ruling: the \
             same player begins both deals, and a fold takes a turn, so it has to be written down.",
            "players red blue green\nblue K out", "red A out", "green fold\nred A out",
        ],
        Code::NotInHand => [
            "the player does not hold that card",
            "A turn spends one card from the player's hand. Where a `hand` line has told the cards, the turn must \
             name one of those that are left.",
            "players red blue\nhand red K 2 3 4 5", "red A out", "red K out",
        ],
        Code::MustMove => [
            "a player folds who could move",
            "Nobody may pass: any legal move must be made, even a bad one. A player folds with all four marbles on \
             the bench and no ace or king. Ruling: anyone else with no legal move folds too.",
            "players red blue\nhand red K 2 3 4 5", "red fold", "red K out",
        ],
        Code::GameOver => [
            "play goes on after the win",
            "The first player with four marbles home wins, and the game ends at once.",
            "players red blue\nplace red R16 H2 H3 H4\nred A R16-H1", "blue K out", "winner red",
        ],
        Code::NotAStarter => [
            "that card cannot bring a marble out",
            "Only an ace or a king takes a marble from the bench to its start.",
            "study", "red Q out", "red K out",
        ],
        Code::BenchEmpty => [
            "no marble is left to bring out",
            "An ace or a king brings a marble out only if one is on the bench. Otherwise the ace moves 1 and the \
             king 13.",
            "study\nplace red B1 H2 H3 H4", "red K out", "red K B1-B14",
        ],
        Code::NoMarble => [
            "the player has no such marble",
            "A player moves only their own marbles, and only those off the bench. The real slip is often earlier: a \
             miscount, or a capture that nobody noticed.",
            "study\nplace red B2", "red 5 B1-B6", "red 5 B2-B7",
        ],
        Code::WrongDistance => [
            "the move is not the card's count",
            "A marble moves the whole count of its card: 1 for an ace, 11 for a jack, 12 for a queen, 13 for a king. \
             Spare steps cannot be dropped, not even to get home.",
            "study\nplace red R14", "red 8 R14-H4", "red 8 R14-B4",
        ],
        Code::NotBackward => [
            "that move cannot go back",
            "Only a 4 goes back. Ruling: it stays on the track, and never leads into or out of a home.",
            "study\nplace red B9", "red 5 B9 back", "red 4 B9 back",
        ],
        Code::OwnMarble => [
            "a marble lands on one of its own colour",
            "A marble may pass one of its own colour, but not land or come out on it. Under the house rule \
             capture-own, landing on it captures it.",
            "study\nplace red B1 B6", "red 5 B1-B6", "red 5 B6-B11",
        ],
        Code::MustEnterHome => [
            "a marble passes a home that it could enter",
            "If the count ends on a home hole and nothing is in the way, the marble turns in. Under the house rule \
             optional-entry it may go on instead.",
            "study\nplace red R14", "red 5 R14-B1", "red 5 R14-H3",
        ],
        Code::HomeOvershoot => [
            "the card is too high for a marble in the home",
            "Inside the home a marble moves only forward and by exact count, so it cannot go beyond H4.",
            "study\nplace red H2", "red 3 H2", "red 2 H2-H4",
        ],
        Code::HomeJump => [
            "a marble jumps another in the home",
            "In the home a marble never moves onto or over another, whether it comes from the track or is inside \
             already. Move the marbles in front first, to make room.",
            "study\nplace red H1 H3", "red 3 H1-H4", "red A H1-H2",
        ],
        Code::BadSplit => [
            "that is not a legal split of a 7",
            "A 7 may be split into two forward moves of at least one step, 7 in all. Ruling: they are by two \
             different marbles, one after the other; the house rule seven-same-marble lifts that.",
            "study\nplace red B1 G1", "red 7 B1+5 G1+3", "red 7 B1+5 G1+2",
        ],
        Code::BadSwap => [
            "those marbles cannot be swapped",
            "A jack swaps one of the player's marbles with another player's. Ruling: a marble in a home cannot be \
             swapped, and a swap need not bring one nearer home.",
            "study\nplace red B1 B2\nplace blue G5", "red J B1<>B2", "red J B1<>G5",
        ],
        Code::StartGuarded => [
            "a marble on its own start bars the way",
            "Under guarded-start, no marble passes or lands on one that stands on its own start, in either \
             direction, and no other player swaps with it.",
            "study\nrule guarded-start\nplace red B15\nplace blue B18", "red 5 B15-G2", "red 2 B15-B17",
        ],
        Code::NoCapture => [
            "a move is written as a capture, and is none",
            "An `x` says that the move captures, and is checked. A `-` says nothing either way.",
            "study\nplace red B1", "red 5 B1xB6", "red 5 B1-B6",
        ],
        Code::Ambiguous => [
            "a short move fits more than one position",
            "A short move is read only if exactly one resulting position fits. Say which marble moved, by its hole \
             or by its rank in the race: first, second, third, fourth or last.",
            "study\nplace red B1 G1", "red 9", "red 9 first",
        ],
        Code::NoMove => [
            "no legal move fits a short move",
            "A short move stands for the one legal move that fits it, so there must be one. If the card has no move \
             at all, the player uses another or folds.",
            "study\nplace red B1\nplace blue B7", "red 5 takes", "red 6 takes",
        ],
        Code::WrongResult => [
            "`expect` or `winner` is not true",
            "`expect` lists all of a player's marbles off the bench, and `winner` names who has four home. Each must \
             be true where it stands.",
            "players red blue\nred K out", "expect red B1", "expect red R18",
        ],
        Code::DuplicateFigure => [
            "two figures have one name",
            "A figure's name is its file's name, so it is used once in a log, whatever its case.",
            "study\nfigure home", "figure HOME", "figure home-2",
        ],
        Code::NotIllegal => [
            "a counter-example is legal",
            "`illegal` draws a move crossed out with the reason, so the rules must really refuse it.",
            "study\nplace red H1\nfigure jump", "illegal red 3 H1-H4", "legal red 3 H1-H4",
        ],
        Code::Unchecked => [
            "a turn was not written down",
            "A `?` spends a card and moves nothing. If marbles did move, follow it with `place` lines that say where \
             they stand.",
            "players red blue", "red K ?", "red K out",
        ],
        Code::Corrected => [
            "the position was corrected by hand",
            "After a game's first turn, `place` overrides the replay, as when a miscount stood at the table. To \
             check the board without changing it, use `expect`.",
            "players red blue\nred K out", "place red B1", "expect red R18",
        ],
        Code::SittingOut => [
            "a player who has folded passes again",
            "A player who folds sits out until dealt cards again. Ruling: that is the next deal. A pass written in \
             the meantime is harmless, and counts as no turn.",
            "players red blue\nblue fold\nred K out", "blue pass\nred 2", "red 2",
        ],
        Code::TurnNumber => [
            "a turn's number is out of step",
            "Numbers are optional, and count every turn from 1, folds included. A jump often means that a line is \
             missing.",
            "players red blue\n1. red K out", "3. blue fold", "2. blue fold",
        ],
        Code::SkippedLine => [
            "text above the first statement was passed over",
            "Whatever stands above a file's first keyword is no part of the game. To keep a title, put `game` before \
             it.",
            "", "Sunday at home\nplayers red blue", "game Sunday at home\nplayers red blue",
        ],
        Code::DoubtfulColour => [
            "a word in `players` may be part of a name",
            "Every colour on the `players` line seats a player, and so does a colour's initial, such as M for \
             morado. A name of several words goes in quotes.",
            "", "players red Ana M, blue Luis", "players red \"Ana M\", blue Luis",
        ],
        Code::Encoding => [
            "a word's accents look wrong",
            "A log is read as UTF-8, or else as Windows-1252. In a file saved as Mac Roman or for DOS, accents \
             come out as other signs, and `fmt --write` leaves it alone. Open it in an editor, check the accents, \
             and save it as UTF-8.",
            "", "players red \"ToÃ±o\", blue", "players red \"Toño\", blue",
        ],
        Code::ReservedName => [
            "a figure has a name that Windows does not allow",
            "A figure's name is also its file's. Windows keeps con, prn, aux, nul, com0 to com9 and lpt0 to lpt9 \
             for devices. There the file gets a ~ after its name, and one made elsewhere cannot be copied in.",
            "study", "figure aux", "figure aux-1",
        ],
        Code::OutdatedDrawing => [
            "a correction makes a drawn move untrue",
            "A turn's picture shows the position after any `place` lines that follow the turn. A `legal` or \
             `illegal` move that no longer fits there is left out. Write it below the `place` lines.",
            "players red blue\nred K out", "legal red 5\nplace red G3", "place red G3\nlegal red 5",
        ],
    }
}
