//! The help under a diagnostic.

mod header;
mod moves;
mod turns;

use super::Voice;
use super::grammar::all_of;
use super::import::see_import;
use super::jobs::did_you_mean;
use crate::replay::{Code, Hint};
use crate::rules::Colour;

impl Voice<'_> {
    pub(crate) fn hint(self, hint: &Hint) -> String {
        let lang = self.lang;
        match hint {
            Hint::DidYouMean(word) => did_you_mean(lang, word),
            Hint::PlayersAre => header::players_are(self),
            Hint::NameForColour(name, colour) => header::name_for_colour(lang, name, *colour),
            Hint::LostSigns => tr!(
                lang,
                "saving as ANSI or Windows-1252 turns suits and arrows into `?`; save as UTF-8, or \
                 write suits as letters",
                "al guardar como ANSI o Windows-1252, los palos y las flechas se vuelven `?`; \
                 guarda como UTF-8 o escribe los palos con letras"
            ),
            Hint::NewGame => tr!(
                lang,
                "if a new game begins here, put a `game` line above this one",
                "si aquí empieza otra partida, pon antes una línea `partida`"
            ),
            Hint::Import(layout) => see_import(lang, *layout),
            Hint::Colours => {
                let colours = all_of(lang, Colour::ALL.map(|colour| colour.name(lang)));
                tr!(lang, "the colours are {colours}", "los colores son {colours}")
            }
            Hint::Forms(rank, rival) => moves::forms(self, *rank, *rival),
            Hint::Prose => tr!(
                lang,
                "if this is a sentence for readers, begin the line with `>`; a comment begins with \
                 `#`",
                "si es una frase para quien lee, empieza la línea con `>`; un comentario empieza \
                 con `#`"
            ),
            Hint::UnseenTurn(seat, line) => turns::unseen_turn(self, *seat, *line),
            Hint::LegalMoves { seat, rank, moves } => moves::legal_moves(self, *seat, *rank, moves),
            Hint::PlayableRanks { seat, ranks } => moves::playable_ranks(self, *seat, ranks),
            Hint::Holds { seat, cards } => turns::holds(self, *seat, cards),
            Hint::MarblesAt { seat, places } => self.marbles_at(*seat, places),
            Hint::LastSeen { seat, line, whereabouts } => {
                self.last_seen(*seat, *line, *whereabouts)
            }
            Hint::Reading { rank, legal, ranked } => {
                moves::reading(self, *rank, *legal, ranked.as_ref())
            }
            Hint::Obstacle { seat, from, result } => moves::obstacle(self, *seat, *from, *result),
            Hint::WhyTurn { to_move, reason } => turns::why_turn(self, *to_move, *reason),
            Hint::HasNoCards { seat, folded: true } => turns::has_folded(self, *seat),
            Hint::HasNoCards { seat, folded: false } => turns::has_played_out(self, *seat),
            Hint::WaitsForRound(seat) => turns::waits_for_round(self, *seat),
            Hint::ForgottenFolds(seats) => turns::forgotten_folds(self, seats),
            Hint::ForgottenTurn(seat) => turns::forgotten_turn(self, *seat),
            Hint::DealerLine(seat) => header::dealer_line(self, *seat),
            Hint::BoardLine(colours) => header::board_line(lang, colours),
            Hint::HouseRule(rule) => header::house_rule(lang, *rule),
            Hint::Suspect(suspect) => self.suspect(suspect),
            Hint::OtherSuspects(lines) => self.other_suspects(lines),
            Hint::Repair => self.see_repair(),
            Hint::ResultLine(seat) => {
                let colour = self.header.rules.board.colour(*seat).name(lang);
                tr!(
                    lang,
                    "if the last turns were not written down, write `result {colour}` instead",
                    "si no se anotaron los últimos turnos, escribe `resultado {colour}` en su lugar"
                )
            }
        }
    }

    pub(crate) fn see_explain(self, code: Code) -> String {
        let code = code.name();
        tr!(
            self.lang,
            "`tok-replay explain {code}` shows the rule",
            "`tok-replay explain {code} --lang es` muestra la regla"
        )
    }

    pub(crate) fn omitted(self, number: u64) -> String {
        match number {
            1 => tr!(
                self.lang,
                "this game has 1 more error or warning",
                "esta partida tiene 1 error o aviso más"
            ),
            _ => tr!(
                self.lang,
                "this game has {number} more errors or warnings",
                "esta partida tiene {number} errores o avisos más"
            ),
        }
    }
}
