//! The help under a diagnostic.

use super::Voice;
use super::grammar::{all_of, any_of, the_card};
use crate::notation::{Keyword, MoveWord, Word};
use crate::replay::{Code, Hint, TurnReason, Whereabouts};
use crate::rules::{Colour, Intent, Leg, Marble, Move, Ordinal, Partner, Place, Rank, Reach, Seat};

const MOST_MOVES: usize = 8;

impl Voice<'_> {
    pub(crate) fn hint(self, hint: &Hint) -> String {
        let lang = self.lang;
        match hint {
            Hint::DidYouMean(word) => {
                tr!(lang, "did you mean `{word}`?", "¿quisiste decir `{word}`?")
            }
            Hint::PlayersAre => {
                let player =
                    |seat| self.name(seat).map_or_else(|| self.who(seat), |_| self.subject(seat));
                let players = all_of(lang, self.header.players.iter().map(player));
                tr!(lang, "the players are {players}", "juegan {players}")
            }
            Hint::NameForColour(name, colour) => {
                let colour = colour.name(lang);
                tr!(
                    lang,
                    "the `players` line has `{name}` as a name; was that meant to be `{colour}`?",
                    "la línea `jugadores` tiene `{name}` como nombre; ¿debía decir `{colour}`?"
                )
            }
            Hint::LostSigns => tr!(
                lang,
                "saving as ANSI or Windows-1252 turns suits and arrows into `?`; save as UTF-8, or write suits as letters",
                "al guardar como ANSI o Windows-1252, los palos y las flechas se vuelven `?`; guarda como UTF-8 o escribe los palos con letras"
            ),
            Hint::NewGame => tr!(
                lang,
                "if a new game begins here, put a `game` line above this one",
                "si aquí empieza otra partida, pon antes una línea `partida`"
            ),
            Hint::Colours => {
                let colours = all_of(lang, Colour::ALL.map(|colour| colour.name(lang)));
                tr!(lang, "the colours are {colours}", "los colores son {colours}")
            }
            Hint::Forms(rank, rival) => self.forms(*rank, *rival),
            Hint::Prose => tr!(
                lang,
                "if this is a sentence for readers, begin the line with `>`; a comment begins with `#`",
                "si es una frase para quien lee, empieza la línea con `>`; un comentario empieza con `#`"
            ),
            Hint::UnseenTurn(seat, line) => {
                let colour = self.colour(*seat);
                tr!(
                    lang,
                    "the `?` on line {line} moved nothing; if a marble did move, add a `place {colour} …` line under it",
                    "el `?` de la línea {line} no movió nada; si alguna canica sí se movió, agrega debajo `coloca {colour} …`"
                )
            }
            Hint::LegalMoves { seat, rank, moves } => self.legal_moves(*seat, *rank, moves),
            Hint::PlayableRanks { seat, ranks } => {
                let (who, cards) =
                    (self.who(*seat), any_of(lang, ranks.iter().map(|rank| rank.symbol())));
                match ranks.len() {
                    0 => tr!(
                        lang,
                        "{who} has no legal move, and must fold",
                        "{who} no tiene jugada y debe descartar"
                    ),
                    _ => tr!(
                        lang,
                        "{who} has a move only with {cards}",
                        "{who} solo tiene jugada con {cards}"
                    ),
                }
            }
            Hint::Holds { seat, cards } => {
                let (who, cards) =
                    (self.who(*seat), all_of(lang, cards.iter().take(13).map(ToString::to_string)));
                tr!(lang, "{who} holds {cards}", "{who} tiene {cards}")
            }
            Hint::MarblesAt { seat, places } => self.marbles_at(*seat, places),
            Hint::LastSeen { seat, line, whereabouts } => {
                self.last_seen(*seat, *line, *whereabouts)
            }
            Hint::Reading { rank, legal, ranked } => {
                let by_holes = self.written(*rank, &(*legal).into());
                match ranked.as_ref().map(|intent| self.written(*rank, intent)) {
                    Some(by_rank) => {
                        tr!(
                            lang,
                            "write `{by_holes}`, or `{by_rank}`",
                            "escribe `{by_holes}`, o `{by_rank}`"
                        )
                    }
                    None => tr!(lang, "write `{by_holes}`", "escribe `{by_holes}`"),
                }
            }
            Hint::Obstacle { seat, from, result } => {
                let from = self.hole(*from);
                match result.map(|place| self.hole(place)) {
                    Ok(to) => tr!(
                        lang,
                        "the marble on {from} would go to {to}",
                        "la canica de {from} llegaría a {to}"
                    ),
                    Err(refusal) => {
                        let why = self.refusal(*seat, refusal).facts;
                        tr!(
                            lang,
                            "the marble on {from} cannot: {why}",
                            "la canica de {from} no puede moverse así: {why}"
                        )
                    }
                }
            }
            Hint::WhyTurn { to_move, reason } => self.why_turn(*to_move, *reason),
            Hint::HasNoCards { seat, folded } => {
                let who = self.who(*seat);
                match folded {
                    true => tr!(
                        lang,
                        "{who} has folded, and sits out until the next deal",
                        "{who} descartó y espera al siguiente reparto"
                    ),
                    false => tr!(
                        lang,
                        "{who} has played every card of this deal",
                        "{who} ya jugó todas sus cartas de este reparto"
                    ),
                }
            }
            Hint::ForgottenFolds(seats) => {
                let fold = Word::Move(MoveWord::Fold).text(lang);
                let lines = all_of(
                    lang,
                    seats.iter().map(|&seat| format!("`{} {fold}`", self.colour(seat))),
                );
                tr!(
                    lang,
                    "if a fold was not written down, add {lines} above this line",
                    "si faltó anotar un descarte, agrega {lines} antes de esta línea"
                )
            }
            Hint::ForgottenTurn(seat) => {
                let colour = self.colour(*seat);
                tr!(
                    lang,
                    "if a turn was not written down, add it above this line; `{colour} ?` stands for a forgotten one",
                    "si faltó anotar un turno, agrégalo antes de esta línea; `{colour} ?` sirve si nadie lo recuerda"
                )
            }
            Hint::DealerLine(seat) => {
                let (who, colour) = (self.who(*seat), self.colour(*seat));
                tr!(
                    lang,
                    "if {who} dealt, the header should say `dealer {colour}`",
                    "si repartió {who}, el encabezado debe decir `dealer {colour}`"
                )
            }
            Hint::BoardLine(colours) => {
                let (board, colours) =
                    (Keyword::Board.text(lang), colours.iter().map(|colour| colour.name(lang)));
                let colours = colours.collect::<Vec<_>>().join(" ");
                tr!(
                    lang,
                    "if your board has its colours in another order, list them clockwise in the header: `{board} {colours}`",
                    "si tu tablero tiene los colores en otro orden, anótalos en el encabezado en el sentido del reloj: `{board} {colours}`"
                )
            }
            Hint::HouseRule(rule) => {
                let rule = rule.name(lang);
                tr!(
                    lang,
                    "a house rule allows this: if your table plays it, add `rule {rule}` to the header",
                    "una regla de la casa lo permite: si en tu mesa se usa, agrega `regla {rule}` al encabezado"
                )
            }
        }
    }

    /// A card and its move, as a log has them.
    pub(crate) fn written(self, rank: Rank, intent: &Intent) -> String {
        let mut text = format!("{} ", rank.symbol());
        self.spelling().push_intent(&mut text, rank, intent);
        text.trim_end().to_owned()
    }

    /// The ways to write a card's move on a board with no numbers.
    fn forms(self, rank: Rank, rival: Seat) -> String {
        let (first, last) =
            (Some(Marble::Ranked(Ordinal::First)), Some(Marble::Ranked(Ordinal::Last)));
        let leg = |marble, reach| Leg { marble, reach };
        let mut forms = if rank.swaps() {
            vec![
                Intent::Swap(None, Partner::Player(rival, None)),
                Intent::Swap(last, Partner::Player(rival, Some(Ordinal::First))),
            ]
        } else if rank.goes_back() {
            let ways = [Reach::Back, Reach::Steps(rank.count().into())];
            [None, last]
                .into_iter()
                .flat_map(|marble| ways.map(|reach| Intent::Single(leg(marble, reach))))
                .collect()
        } else {
            Vec::new()
        };
        forms.extend(rank.is_starter().then_some(Intent::Out));
        forms.extend((!rank.goes_back()).then(|| Intent::Single(leg(first, Reach::Count))));
        forms.extend([Intent::Home { or_out: rank.is_starter() }, Intent::Takes]);
        forms.extend(rank.splits().then(|| {
            Intent::Split(leg(first, Reach::Steps(5)), leg(last, Reach::Steps(2)), Vec::new())
        }));
        let forms =
            any_of(self.lang, forms.iter().map(|form| format!("`{}`", self.written(rank, form))));
        tr!(
            self.lang,
            "write the move in one of its forms, such as {forms}",
            "escribe la jugada en una de sus formas, como {forms}"
        )
    }

    fn legal_moves(self, seat: Seat, rank: Rank, moves: &[Move]) -> String {
        let (lang, who, card) = (self.lang, self.who(seat), the_card(self.lang, rank));
        let listed =
            moves.iter().take(MOST_MOVES).map(|&legal| self.spelling().legal_move(rank, legal));
        let more = moves.len().saturating_sub(MOST_MOVES);
        let these = if moves.len() == 1 { "esta jugada" } else { "estas jugadas" };
        let moves =
            any_of(lang, listed.chain((more > 0).then(|| tr!(lang, "{more} more", "{more} más"))));
        tr!(lang, "with {card}, {who} can play {moves}", "con {card}, {who} tiene {these}: {moves}")
    }

    pub(super) fn marbles_at(self, seat: Seat, places: &[Place]) -> String {
        let (lang, who, holes) = (self.lang, self.who(seat), self.holes(places.iter().copied()));
        match places.len() {
            0 => tr!(
                lang,
                "{who} has every marble on the bench",
                "{who} tiene todas sus canicas en la banca"
            ),
            1 => tr!(
                lang,
                "{who} has one marble off the bench, on {holes}",
                "{who} tiene una canica fuera de la banca, en {holes}"
            ),
            _ => tr!(lang, "{who} has marbles on {holes}", "{who} tiene canicas en {holes}"),
        }
    }

    fn last_seen(self, seat: Seat, line: u64, whereabouts: Whereabouts) -> String {
        let (lang, marble) = (self.lang, self.marble_of(seat));
        let at = |place| {
            if place == Place::Bench {
                tr!(lang, "the bench", "la banca")
            } else {
                self.hole(place)
            }
        };
        match whereabouts {
            Whereabouts::Moved { from, to } => {
                let (from, to) = (at(from), at(to));
                tr!(
                    lang,
                    "on line {line}, {marble} went from {from} to {to}",
                    "en la línea {line}, {marble} pasó de {from} a {to}"
                )
            }
            Whereabouts::Captured { on, by } => {
                let (on, by) = (at(on), self.who(by));
                tr!(
                    lang,
                    "on line {line}, {by} captured {marble} on {on}",
                    "en la línea {line}, {by} se comió {marble} en {on}"
                )
            }
            Whereabouts::Swapped { from, to, by } => {
                let (from, to, by) = (at(from), at(to), self.who(by));
                tr!(
                    lang,
                    "on line {line}, {by} swapped {marble} from {from} to {to}",
                    "en la línea {line}, {by} cambió {marble} de {from} a {to}"
                )
            }
            Whereabouts::Placed { from, to } => {
                let (from, to) = (at(from), at(to));
                tr!(
                    lang,
                    "on line {line}, `place` took {marble} from {from} to {to}",
                    "en la línea {line}, `coloca` pasó {marble} de {from} a {to}"
                )
            }
        }
    }

    fn why_turn(self, to_move: Seat, reason: TurnReason) -> String {
        let (lang, who) = (self.lang, self.who(to_move));
        match reason {
            TurnReason::LeftOfDealer(dealer) => {
                let dealer = self.who(dealer);
                tr!(
                    lang,
                    "{dealer} is the dealer, so {who}, on the dealer's left, opens this deal",
                    "{dealer} es el dealer, así que este reparto lo abre {who}, que está a su izquierda"
                )
            }
            TurnReason::Follows(last) => {
                let last = self.who(last);
                tr!(
                    lang,
                    "{last} had the last turn, and {who} is the next player clockwise with cards",
                    "{last} jugó el turno anterior y, en el sentido del reloj, {who} es quien sigue con cartas"
                )
            }
            TurnReason::OnlyOneWithCards => {
                tr!(
                    lang,
                    "only {who} still has cards, and plays them out",
                    "solo {who} tiene cartas todavía, y juega hasta acabarlas"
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
