//! What each house rule does.

use crate::notation::Lang;
use crate::replay::Code;
use crate::rules::HouseRule;

pub(crate) struct RuleText {
    pub effect: &'static str,
    /// The errors that the rule brings on or takes away.
    pub codes: &'static [Code],
    /// A log that is valid only with the rule, or only without it. It has no `rule` line.
    pub example: &'static str,
}

pub(crate) fn rule_text(rule: HouseRule, lang: Lang) -> RuleText {
    match rule {
        HouseRule::OptionalEntry => RuleText {
            effect: lang.pick(
                "a marble that could turn in to its home may carry on",
                "la canica que puede entrar a su casa puede seguir de largo",
            ),
            codes: &[Code::MustEnterHome],
            example: lang.pick(
                "study\nplace red R15\nred 3 R15-R18",
                "ejemplo\ncoloca rojo R15\nrojo 3 R15-R18",
            ),
        },
        HouseRule::CaptureOwn => RuleText {
            effect: lang.pick(
                "landing on one's own marble on the track captures it",
                "quien cae sobre una canica suya en la pista se la come",
            ),
            codes: &[Code::OwnMarble],
            example: lang.pick(
                "study\nplace red B1 B4\nred 3 B1-B4",
                "ejemplo\ncoloca rojo Az1 Az4\nrojo 3 Az1-Az4",
            ),
        },
        HouseRule::SevenSameMarble => RuleText {
            effect: lang.pick(
                "one marble may make both parts of a split 7",
                "una sola canica puede hacer las dos partes de un 7",
            ),
            codes: &[Code::BadSplit],
            example: lang.pick(
                "study\nplace red B1\nred 7 B1-B4 B4-B8",
                "ejemplo\ncoloca rojo Az1\nrojo 7 Az1-Az4 Az4-Az8",
            ),
        },
        HouseRule::GuardedStart => RuleText {
            effect: lang.pick(
                "a marble on its own start cannot be passed, captured or swapped by another \
                 player",
                "a una canica en su círculo de arranque nadie la rebasa, se la come ni se la \
                 cambia",
            ),
            codes: &[Code::StartGuarded],
            example: lang.pick(
                "study\nplace red B16\nplace blue B18\nred 3 B16-G1",
                "ejemplo\ncoloca rojo Az16\ncoloca azul Az18\nrojo 3 Az16-V1",
            ),
        },
        HouseRule::DiscardOne => RuleText {
            effect: lang.pick(
                "a player with no move throws in one card, and plays on",
                "quien no tiene jugada tira una sola carta y sigue jugando",
            ),
            codes: &[Code::HandSize, Code::MustMove],
            example: lang.pick(
                "players red blue\nhand red 2 3 5 6 8\nred fold 2",
                "jugadores rojo azul\nmano rojo 2 3 5 6 8\nrojo descarta 2",
            ),
        },
        HouseRule::SitOutRound => RuleText {
            effect: lang.pick(
                "who folds in a round's first deal with four marbles on the bench gets no \
                 cards in its second; if that is everybody, the round ends",
                "quien descarta en el primer reparto de una ronda con sus cuatro canicas en \
                 la banca no recibe cartas en el segundo; si son todos, la ronda termina",
            ),
            codes: &[Code::OutOfTurn, Code::DealOrder],
            example: lang.pick(
                "players red blue\nred fold\nblue fold\nround 2",
                "jugadores rojo azul\nrojo descarta\nazul descarta\nronda 2",
            ),
        },
        HouseRule::KeepHand => RuleText {
            effect: lang.pick(
                "a player with no move and a marble off the bench passes, and keeps the \
                 cards; the deal ends when all who hold cards have passed since the last move",
                "quien no tiene jugada, pero sí una canica fuera de la banca, pasa y conserva \
                 sus cartas; el reparto termina cuando todos los que tienen cartas han pasado \
                 desde la última jugada",
            ),
            codes: &[Code::OutOfTurn, Code::DealOrder, Code::MustMove],
            example: lang.pick(
                "players red blue\nplace red H4\nred pass\nblue K out\n\
                 red pass\nblue 5\nred A out",
                "jugadores rojo azul\ncoloca rojo C4\nrojo pasa\nazul K sale\n\
                 rojo pasa\nazul 5\nrojo A sale",
            ),
        },
        HouseRule::WaitAtGate => RuleText {
            effect: lang.pick(
                "a move whose count ends in the home but is blocked there is illegal, and \
                 does not go round; optional-entry overrides this",
                "si la cuenta termina en la casa y el paso está tapado, la canica no se mueve \
                 ni sigue de largo; entrada-opcional anula esta variante",
            ),
            codes: &[Code::HomeJump],
            example: lang.pick(
                "study\nplace red R15 H2\nred 4 R15-B1",
                "ejemplo\ncoloca rojo R15 C2\nrojo 4 R15-Az1",
            ),
        },
        HouseRule::SwapForward => RuleText {
            effect: lang.pick(
                "a swap must leave the player's marble fewer steps from its gate",
                "el cambio tiene que dejar la canica propia a menos pasos de su entrada",
            ),
            codes: &[Code::BadSwap],
            example: lang.pick(
                "study\nplace red G5\nplace blue B5\nred J G5<>B5",
                "ejemplo\ncoloca rojo V5\ncoloca azul Az5\nrojo J V5<>Az5",
            ),
        },
    }
}
