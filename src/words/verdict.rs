//! A verdict on a move. All but the terminal's is in table words, with its figures apart.

use super::analysis::{grade, points, points_lost, two_chances};
use super::grammar::the_card;
use super::{Coach, capitalised};
use crate::analysis::{Mistake, Verdict};
use crate::evaluation::Choice;

impl Coach<'_> {
    /// What is wrong with a move. A move with no grade gets no sentence.
    pub(crate) fn mistake(self, verdict: &Verdict) -> Option<String> {
        let lang = self.voice.lang;
        let mistake = verdict.mistake.as_ref()?;
        let how_bad = capitalised(grade(lang, mistake.grade));
        let fault = self.in_table_words().fault(mistake);
        Some(tr!(lang, "{how_bad}: it {fault}.", "{how_bad}: {fault}."))
    }

    /// What is wrong with a move, and which was better.
    pub(crate) fn verdict(self, verdict: &Verdict) -> Option<String> {
        Some(format!("{} {}", self.mistake(verdict)?, self.better(verdict)))
    }

    /// What a move with a grade loses, and how sure that is.
    pub(crate) fn margin(self, verdict: &Verdict) -> Option<String> {
        let lang = self.voice.lang;
        let mistake = verdict.mistake.as_ref()?;
        let loss = loss(verdict, mistake);
        let chances = two_chances(lang, mistake);
        Some(tr!(lang, "It costs {loss} points: {chances}.", "Cuesta {loss} puntos: {chances}."))
    }

    /// What the solid arrow of a comparison is, and what the dashed one.
    pub(crate) fn comparison_key(self, verdict: &Verdict) -> [String; 2] {
        let lang = self.voice.lang;
        let better = self.better(verdict);
        let played = self.card_and_move(verdict.played);
        [
            tr!(lang, "Solid line. {better}", "Línea continua. {better}"),
            tr!(lang, "Dashes. The move played was {played}.", "Línea punteada. Se jugó {played}."),
        ]
    }

    /// The whole verdict for the terminal: with its figures, and the better move as a log has it.
    pub(crate) fn verdict_with_figures(self, verdict: &Verdict) -> Option<String> {
        let lang = self.voice.lang;
        let mistake = verdict.mistake.as_ref()?;
        let how_bad = capitalised(grade(lang, mistake.grade));
        let loss = loss(verdict, mistake);
        let chances = two_chances(lang, mistake);
        let fault = self.fault(mistake);
        let best = self.written(verdict.best.rank, verdict.best.legal);
        let advice = self.advice(verdict.best.legal);
        Some(tr!(
            lang,
            "{how_bad}, {loss} points lost ({chances}): it {fault}. Better was {best}: {advice}.",
            "{how_bad}, cuesta {loss} puntos ({chances}): {fault}. Era mejor {best}: {advice}."
        ))
    }

    /// The reason, after any win that the move did stop. It follows "it".
    pub(crate) fn fault(self, mistake: &Mistake) -> String {
        let reason = self.reason(&mistake.reason);
        let Some(rival) = mistake.stopped else { return reason };
        let stops = self.voice.stops(rival);
        tr!(self.voice.lang, "{stops}, but {reason}", "{stops}, pero {reason}")
    }

    fn better(self, verdict: &Verdict) -> String {
        let best = self.card_and_move(verdict.best);
        let lang = self.voice.lang;
        if verdict.mistake.as_ref().is_some_and(|mistake| mistake.reason.plan().len() > 1) {
            return tr!(lang, "Better was to begin with {best}.", "Era mejor empezar con {best}.");
        }
        tr!(lang, "Better was {best}.", "Era mejor jugar {best}.")
    }

    /// `the ace, to bring a marble out`.
    pub(super) fn card_and_move(self, choice: Choice) -> String {
        let lang = self.voice.lang;
        let card = the_card(lang, choice.rank);
        let advice = self.in_table_words().advice(choice.legal);
        tr!(lang, "{card}, to {advice}", "{card} para {advice}")
    }
}

fn loss(verdict: &Verdict, mistake: &Mistake) -> String {
    match verdict.margin {
        Some(margin) => format!("{} ± {}", points_lost(mistake), points(margin)),
        None => points_lost(mistake),
    }
}
