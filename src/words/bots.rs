//! What goes wrong with an outside bot.

use super::cause::cause;
use crate::notation::Lang;

/// Why a bot gave no move.
#[derive(Debug)]
#[doc(hidden)]
pub enum BotError {
    /// With the program's name.
    CannotStart(String, std::io::Error),
    /// With its exit code, if it has one.
    Stopped(Option<i32>),
    Nonsense {
        answer: String,
        moves: usize,
    },
    ExtraLine(String),
    TooSlow {
        seconds: f64,
    },
}

pub(crate) fn bot_failed(lang: Lang, bot: &str, game: u64, turn: u32, fault: &BotError) -> String {
    let what = match fault {
        BotError::CannotStart(program, error) => {
            let cause = cause(lang, error);
            tr!(
                lang,
                "it cannot be started: {program}: {cause}",
                "no se puede iniciar: {program}: {cause}"
            )
        }
        BotError::Stopped(Some(code)) => tr!(
            lang,
            "it ended with exit code {code}, and gave no answer",
            "terminó con el código {code}, sin responder"
        ),
        BotError::Stopped(None) => {
            tr!(lang, "it stopped, and gave no answer", "se detuvo sin responder")
        }
        BotError::Nonsense { answer, moves } => {
            let last = moves.saturating_sub(1);
            tr!(
                lang,
                "it answered `{answer}`, and not a number from 0 to {last}",
                "respondió `{answer}`, y no un número del 0 al {last}"
            )
        }
        BotError::ExtraLine(line) => tr!(
            lang,
            "it has printed more lines than it was asked for, the last being `{line}`; anything \
             but its answers must go to standard error",
            "escribió más líneas de las que se le pidieron, y la última fue `{line}`; todo lo que \
             no sea una respuesta debe ir a la salida de error"
        ),
        BotError::TooSlow { seconds } => tr!(
            lang,
            "it gave no answer in {seconds} s; does it flush its output?",
            "no respondió en {seconds} s; ¿vacía su salida después de cada línea?"
        ),
    };
    tr!(
        lang,
        "bot `{bot}`, game {game}, turn {turn}: {what}",
        "bot `{bot}`, partida {game}, turno {turn}: {what}"
    )
}
