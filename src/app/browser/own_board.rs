//! A maker's board, as the app's screens give it: counted holes, and colours from a palette.

use serde::{Deserialize, Serialize};

use crate::app::{House, HouseRule, Theme};
use crate::diagram::Label;
use crate::notation::{Lang, Word};
use crate::replay::Game;
use crate::report::{Illustrator, Subject};
use crate::rules::{Colour, Place, Seat, Spot};
use crate::source::GameText;
use crate::words::app::AppLabel;

/// Marbles that the notation has no colour for: an id, a name, and a fill, its ink and its line.
const MORE_COLOURS: [(&str, AppLabel, [u32; 3]); 4] = [
    ("pink", AppLabel::Pink, [0xf0_6fae, 0x2a_2118, 0xb0_2068]),
    ("sky", AppLabel::SkyBlue, [0x5c_c4f2, 0x2a_2118, 0x0e_6f9c]),
    ("brown", AppLabel::Brown, [0x8a_5a2e, 0xff_ffff, 0x5c_3714]),
    ("grey", AppLabel::Grey, [0x9a_9ea6, 0x2a_2118, 0x55_5a63]),
];

#[derive(Deserialize)]
pub(super) struct BoardRequest {
    /// Ids from the palette, clockwise.
    colours: Vec<String>,
    holes: u32,
    gate: u32,
    is_round: bool,
    rules: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Swatch {
    id: &'static str,
    text: &'static str,
    fill: String,
}

pub(super) fn palette(lang: Lang) -> Vec<Swatch> {
    let theme = Theme::book();
    let usual = Colour::ALL.map(|colour| Swatch {
        id: colour.name(Lang::En),
        text: colour.name(lang),
        fill: theme.paint(colour).fill.hex(),
    });
    let more = MORE_COLOURS.map(|(id, name, [fill, ..])| Swatch {
        id,
        text: name.text(lang),
        fill: format!("#{fill:06x}"),
    });
    usual.into_iter().chain(more).collect()
}

pub(super) struct OwnBoard {
    pub house: House,
    pub theme: Theme,
}

impl OwnBoard {
    pub(super) fn of(request: &BoardRequest, lang: Lang) -> Option<Self> {
        let mut theme = Theme::book();
        if request.is_round {
            theme.make_round();
        }
        let usual = |id: &String| Word::of(id)?.colour();
        let taken: Vec<Colour> = request.colours.iter().filter_map(usual).collect();
        // Red and blue come last, since the figures give those two their parts.
        let mut spare = Colour::ALL.into_iter().rev().filter(|colour| !taken.contains(colour));
        let mut colours = Vec::new();
        for id in &request.colours {
            let other = MORE_COLOURS.iter().find(|(known, ..)| known == id);
            let colour = if other.is_some() { spare.next()? } else { usual(id)? };
            if let Some(&(_, name, paint)) = other {
                theme.repaint(colour, name.text(lang), paint);
            }
            colours.push(colour);
        }
        let rules = request.rules.iter().filter_map(|rule| HouseRule::named(rule)).collect();
        Some(Self {
            house: House { rules, colours, holes: Some(request.holes), gate: Some(request.gate) },
            theme,
        })
    }

    /// The whole board, and the stretch from one start to the next with its holes counted.
    pub(super) fn pictures(&self, lang: Lang) -> Option<[String; 2]> {
        let rules = House { rules: Vec::new(), ..self.house.clone() }.checked().ok()?;
        let board = rules.board;
        let colours: Vec<&str> =
            board.colours().iter().map(|colour| colour.name(Lang::En)).collect();
        let study = format!(
            "study\nboard {}\nholes {}\ngate {}\nfigure board",
            colours.join(" "),
            board.section_holes(),
            board.gate_number()
        );
        let game = Game::replay(&GameText::alone(&study));
        let illustrator = Illustrator::new(&game, lang, &self.theme)?;
        let whole = illustrator.panels(Subject::Figure(0)).pop()?;

        let [first, second] = [Seat::FIRST, board.seats().iter().nth(1)?];
        let mut stretch = whole.clone();
        stretch.zoom = [first, second].into_iter().collect();
        stretch.counted = (1..=board.section_holes())
            .map(|steps| board.ahead(board.start(first), steps))
            .collect();
        let label = |hole: u8, name: AppLabel| Label {
            spot: Spot::Place(second, Place::Track(hole)),
            text: name.text(lang).to_owned(),
            side: None,
        };
        stretch.labels = vec![
            label(board.start(first), AppLabel::CountFromHere),
            label(board.gate(second), AppLabel::GateHole),
            label(board.start(second), AppLabel::NextStart),
        ];
        Some([whole, stretch].map(|picture| illustrator.stage.draw(&[picture]).svg))
    }
}
