//! The picture that is being worked on, with all that can be tapped in it.

use super::draft::{Draft, Entry, Role};
use super::messages::{Answer, HoleJson, Listed, PlayerJson, SectionJson, View};
use crate::diagram::{Picture, Theme};
use crate::notation::Lang;
use crate::play::{Hole, holes};
use crate::report::{Illustrator, Subject};
use crate::rules::{Place, Seat, Table};
use crate::source::drawable;
use crate::words::capitalised;

pub(super) fn theme() -> Theme {
    Theme::book().for_small_pictures()
}

pub(super) fn answer(draft: &Draft) -> Answer {
    Answer {
        text: draft.text.clone(),
        line: draft.line(),
        view: view(draft),
        fault: draft.faults.first().cloned(),
        pictures: draft.pictures(),
        ..Answer::default()
    }
}

fn hole_json(
    illustrator: &Illustrator<'_>,
    picture: &Picture,
    table: &Table,
    all: &[Hole],
) -> Vec<HoleJson> {
    let places: Vec<(Seat, Place)> =
        all.iter().map(|hole| (hole.owner.unwrap_or(Seat::FIRST), hole.place)).collect();
    let json = |(hole, points): (&Hole, Vec<[i32; 2]>)| {
        let occupant = hole.occupant(table);
        HoleJson {
            points,
            occupant: table.players().iter().position(|seat| Some(seat) == occupant),
        }
    };
    all.iter().zip(illustrator.stage.points_shown(picture, &places)).map(json).collect()
}

fn view(draft: &Draft) -> Option<View> {
    let table = draft.table()?;
    let theme = theme();
    let lang = draft.game.header().lang.unwrap_or(draft.lang);
    let illustrator = Illustrator::new(&draft.game, lang, &theme)?;
    let picture = match draft.panel_at() {
        Some((figure, panel)) => illustrator.panels(Subject::Figure(figure)).swap_remove(panel),
        None => illustrator.exercise_picture(),
    };
    let board = &table.rules().board;
    let all = holes(&table);
    let name = |seat| capitalised(board.colour(seat).name(draft.lang));
    let player = |seat| PlayerJson {
        colour: board.colour(seat).name(Lang::En),
        label: illustrator.voice.name(seat).unwrap_or_else(|| name(seat)),
        bench: all.iter().position(|&hole| hole == Hole::new(seat, Place::Bench)).unwrap_or(0),
        hand: table.hand(seat).cards().iter().map(ToString::to_string).collect(),
    };
    let section = |seat| SectionJson {
        colour: board.colour(seat).name(Lang::En),
        label: name(seat),
        is_zoomed: picture.zoom.contains(seat),
    };
    let is_part = |entry: &&Entry| matches!(entry.role, Role::Drawing | Role::Goal | Role::Prose);
    let part =
        |entry: &Entry| Listed { line: entry.line, text: drawable(&entry.text).into_owned() };
    Some(View {
        title: draft.game.header().title.clone().unwrap_or_default(),
        caption: draft.panel().and_then(|panel| panel.caption.clone()).unwrap_or_default(),
        holes: hole_json(&illustrator, &picture, &table, &all),
        players: table.players().iter().map(player).collect(),
        sections: board.seats().iter().map(section).collect(),
        parts: draft.parts().iter().filter(is_part).map(part).collect(),
        has_goal: illustrator.exercise.is_some(),
        svg: illustrator.stage.draw(&[picture]).svg,
    })
}
