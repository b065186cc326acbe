//! Why an edit is proposed, in a player's words.

use crate::repair::{Amendment, Certainty, Evidence, Fact, Proposal};
use crate::replay::Slip;
use crate::rules::{Card, Move, Seat, Step};
use crate::words::Voice;
use crate::words::grammar::{Noun, a_card, count, the_card};

impl Voice<'_> {
    /// None for an edit that speaks for itself.
    pub(crate) fn evidence(self, proposal: &Proposal) -> Option<String> {
        if proposal.certainty == Certainty::Answered {
            return Some(tr!(self.lang, "this was your answer", "esta fue tu respuesta"));
        }
        let evidence = proposal.evidence?;
        if let Fact::OthersFail = evidence.fact {
            return Some(self.fact(evidence));
        }
        let fact = self.fact(evidence);
        Some(match self.supposing(&proposal.amendment) {
            Some(supposing) => format!("{supposing}, {fact}"),
            None => fact,
        })
    }

    fn supposing(self, amendment: &Amendment) -> Option<String> {
        let lang = self.lang;
        let removes = amendment.changes.iter().all(|change| change.new.is_none());
        Some(match amendment.slip {
            Slip::ForgottenTurn => tr!(lang, "with this turn", "con este turno"),
            Slip::ForgottenFold => tr!(lang, "with this fold", "con este descarte"),
            Slip::Card(card) => {
                let card = a_card(lang, card.rank);
                tr!(lang, "with {card} here", "con {card} aquí")
            }
            Slip::Marble | Slip::Unseen | Slip::Unreadable => {
                tr!(lang, "with this move", "con esta jugada")
            }
            Slip::Player(seat) => {
                let who = self.who(seat);
                tr!(lang, "if it was {who}", "si fue {who}")
            }
            Slip::Order => tr!(lang, "in this order", "en este orden"),
            Slip::Twice => tr!(lang, "without the copy", "sin la copia"),
            Slip::Stray => tr!(lang, "without it", "sin ella"),
            Slip::Miscount(error) => {
                let steps = count(lang, error.unsigned_abs(), Noun::Step);
                match error {
                    0.. => tr!(
                        lang,
                        "if the marble went {steps} too far",
                        "si la canica dio {steps} de más"
                    ),
                    _ => tr!(
                        lang,
                        "if the marble stopped {steps} short",
                        "si la canica dio {steps} de menos"
                    ),
                }
            }
            Slip::Board => tr!(lang, "on this board", "en este tablero"),
            Slip::Dealer => tr!(lang, "with this dealer", "con este dealer"),
            Slip::Rule(_) if removes => tr!(lang, "without this rule", "sin esta regla"),
            Slip::Rule(_) => tr!(lang, "under this rule", "con esta regla"),
            Slip::Spelling | Slip::Open | Slip::Marked | Slip::StopsEarly => return None,
        })
    }

    fn fact(self, Evidence { line, fact }: Evidence) -> String {
        let lang = self.lang;
        let happening = match fact {
            Fact::Moves(seat, card, legal) => self.does_move(seat, card, legal),
            Fact::Folds(seat) => {
                let who = self.who(seat);
                tr!(lang, "{who} may fold", "{who} sí puede descartar")
            }
            Fact::Wins(seat) => {
                let who = self.who(seat);
                tr!(lang, "{who} does win", "{who} sí gana")
            }
            Fact::IsShort(seat, at_home) => {
                let who = self.who(seat);
                let marbles = count(lang, at_home, Noun::Marble);
                tr!(lang, "{who} has {marbles} home", "{who} tiene {marbles} en casa")
            }
            Fact::HasTurn => tr!(lang, "nobody plays out of turn", "nadie juega fuera de turno"),
            Fact::Holds(seat, card) => {
                let who = self.who(seat);
                let card = the_card(lang, card.rank);
                tr!(lang, "{who} does hold {card}", "{who} sí tiene {card}")
            }
            Fact::IsInDeck(card) => {
                let card = a_card(lang, card.rank);
                tr!(lang, "the deck does have {card} left", "sí queda {card} en la baraja")
            }
            Fact::HasOneMeaning => {
                tr!(lang, "only one move fits", "solo hay una jugada posible")
            }
            Fact::Fits => tr!(lang, "nothing goes wrong", "ya no hay error"),
            Fact::OthersFail => {
                return tr!(
                    lang,
                    "read in any other way, the log goes wrong by line {line}",
                    "si se lee de otro modo, el registro falla a más tardar en la línea {line}"
                );
            }
        };
        tr!(lang, "{happening} on line {line}", "{happening} en la línea {line}")
    }

    fn does_move(self, seat: Seat, card: Card, legal: Move) -> String {
        let lang = self.lang;
        let who = self.who(seat);
        let card = the_card(lang, card.rank);
        let victim = legal.steps().find_map(|step| step.captured);
        match (legal, victim) {
            (Move::Out(_), _) => tr!(lang, "{who} does come out", "{who} sí sale"),
            (Move::Swap { with, .. }, _) => {
                let other = self.who(with);
                tr!(lang, "{who} does swap with {other}", "{who} sí cambia con {other}")
            }
            _ if legal.steps().any(Step::enters_home) => {
                tr!(lang, "{who} does go home", "{who} sí entra a su casa")
            }
            (_, Some(victim)) => {
                let marble = self.marble_of(victim);
                tr!(lang, "{who} does capture {marble}", "{who} sí se come {marble}")
            }
            _ => tr!(lang, "{who} can play {card}", "{who} sí puede jugar {card}"),
        }
    }
}
