//! The short forms of a move, and which ways of playing each one fits, by `docs/en/notation.md`.

use std::fmt;

use tok_replay::Position;

use super::tables::is_home;
use super::ways::{Leg, Scene, Way, count};

const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "last"];

/// How a form names a marble.
#[derive(Clone, Copy, Debug)]
pub(super) enum Marble<'a> {
    Unnamed,
    Hole(&'a str),
    Ordinal(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form<'a> {
    BareCard,
    Out,
    Home,
    Entra,
    Takes,
    Alone(Marble<'a>),
    Steps(Marble<'a>, usize),
    Back(Marble<'a>),
    Split { first: Marble<'a>, first_steps: usize, second: Marble<'a> },
    SwapHole { own: Marble<'a>, other: &'a str },
    SwapPlayer { own: Marble<'a>, colour: &'a str, other: Marble<'a> },
}

impl fmt::Display for Marble<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unnamed => Ok(()),
            Self::Hole(name) | Self::Ordinal(name) => f.write_str(name),
        }
    }
}

impl fmt::Display for Form<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BareCard => Ok(()),
            Self::Out => f.write_str("out"),
            Self::Home => f.write_str("home"),
            Self::Entra => f.write_str("entra"),
            Self::Takes => f.write_str("takes"),
            Self::Alone(marble) => write!(f, "{marble}"),
            Self::Steps(marble, steps) => write!(f, "{marble}+{steps}"),
            Self::Back(marble) => write!(f, "{marble} back"),
            Self::Split { first, first_steps, second } => {
                write!(f, "{first}+{first_steps} {second}+{}", 7 - first_steps)
            }
            Self::SwapHole { own, other } => write!(f, "{own} swap {other}"),
            Self::SwapPlayer { own, colour, other } => write!(f, "{own} swap {colour} {other}"),
        }
    }
}

impl Marble<'_> {
    /// Whether this names the marble of `colour` that is on `hole` before the turn.
    fn names(self, scene: &Scene, colour: &str, hole: &str) -> bool {
        match self {
            Self::Unnamed => true,
            Self::Hole(named) => named == hole,
            Self::Ordinal("last") => {
                scene.race_order(colour).last().is_some_and(|last| last == hole)
            }
            Self::Ordinal(ordinal) => {
                let rank = ORDINALS.iter().position(|&other| other == ordinal).unwrap();
                scene.race_order(colour).get(rank).is_some_and(|ranked| ranked == hole)
            }
        }
    }

    /// A marble turns in where it can, unless its end is written.
    fn makes(self, scene: &Scene, leg: &Leg) -> bool {
        self.names(scene, scene.player, &leg.from) && !leg.declines_entry
    }

    /// A hole is read as the first part leaves the board, but an ordinal as the turn found it.
    fn makes_second_part(self, scene: &Scene, first: &Leg, second: &Leg) -> bool {
        let has_moved = second.from == first.to;
        match self {
            Self::Ordinal(_) if has_moved => {
                self.names(scene, scene.player, &first.from) && !second.declines_entry
            }
            _ => self.makes(scene, second),
        }
    }
}

fn captures(scene: &Scene, way: &Way) -> bool {
    let start = format!("{}{}", scene.player, scene.setup.holes);
    let end = match way {
        Way::Out => &start,
        Way::Forward(Leg { to, .. }) | Way::Back { to, .. } => to,
        Way::Split(..) | Way::Swap { .. } => return false,
    };
    scene.setup.colours.iter().any(|colour| scene.race_order(colour).contains(end))
}

impl Form<'_> {
    /// What `takes` and `home` mean where no unsplit move fits them.
    pub(super) fn fits_as_split(self, scene: &Scene, way: &Way) -> bool {
        let Way::Split(first, second) = way else { return false };
        let legs = [first, second];
        match self {
            Self::Takes => {
                let after_first = |colour| {
                    scene
                        .position
                        .marbles(colour)
                        .iter()
                        .filter(move |&hole| colour != scene.player || *hole != first.from)
                };
                let is_taken = |hole: &String| {
                    !is_home(hole)
                        && scene
                            .setup
                            .colours
                            .iter()
                            .any(|&colour| after_first(colour).any(|there| there == hole))
                };
                is_taken(&first.to)
                    || is_taken(&second.to)
                    || (first.to == second.to && second.from != first.to)
            }
            Self::Home | Self::Entra => {
                let enters = legs.iter().any(|leg| is_home(&leg.to) && !is_home(&leg.from));
                enters && legs.iter().all(|leg| !leg.declines_entry)
            }
            _ => false,
        }
    }

    pub(super) fn fits(self, scene: &Scene, way: &Way) -> bool {
        let player = scene.player;
        match (self, way) {
            (Self::BareCard, Way::Forward(leg)) => !leg.declines_entry,
            (Self::BareCard, Way::Split(first, second)) => {
                !first.declines_entry && !second.declines_entry
            }
            (Self::BareCard, _) | (Self::Out | Self::Entra, Way::Out) => true,
            (Self::Home | Self::Entra, Way::Forward(leg)) => {
                is_home(&leg.to) && !is_home(&leg.from)
            }
            (Self::Takes, _) => captures(scene, way),
            (Self::Alone(marble), Way::Forward(leg)) => marble.makes(scene, leg),
            (Self::Steps(marble, steps), Way::Forward(leg)) => {
                leg.steps == steps && marble.makes(scene, leg)
            }
            (Self::Alone(marble) | Self::Back(marble), Way::Back { from, .. }) => {
                marble.names(scene, player, from)
            }
            (Self::Split { first, first_steps, second }, Way::Split(one, two)) => {
                one.steps == first_steps
                    && first.makes(scene, one)
                    && second.makes_second_part(scene, one, two)
            }
            (Self::SwapHole { own, other }, Way::Swap { own: from, other: to }) => {
                other == to && own.names(scene, player, from)
            }
            (Self::SwapPlayer { own, colour, other }, Way::Swap { own: from, other: to }) => {
                scene.position.marbles(colour).contains(to)
                    && own.names(scene, player, from)
                    && other.names(scene, colour, to)
            }
            _ => false,
        }
    }

    /// An example that stands for all the forms of this shape.
    pub(super) fn family(self) -> &'static str {
        use Marble::{Hole, Unnamed};
        match self {
            Self::BareCard => "5",
            Self::Out => "K out",
            Self::Home => "5 home",
            Self::Entra => "5 entra",
            Self::Takes => "5 takes",
            Self::Alone(Hole(_)) => "4 R14",
            Self::Alone(_) => "4 first",
            Self::Steps(Unnamed, _) => "5 +5",
            Self::Steps(..) => "5 first+5",
            Self::Back(Unnamed) => "4 back",
            Self::Back(_) => "4 first back",
            Self::Split { first: Unnamed, second: Unnamed, .. } => "7 +3 +4",
            Self::Split { second: Unnamed, .. } => "7 first+2 +5",
            Self::Split { first: Unnamed, .. } => "7 +2 last+5",
            Self::Split { .. } => "7 first+2 last+5",
            Self::SwapHole { own: Unnamed, .. } => "J swap B3",
            Self::SwapHole { .. } => "J first swap B3",
            Self::SwapPlayer { own: Unnamed, other: Unnamed, .. } => "J swap blue",
            Self::SwapPlayer { other: Unnamed, .. } => "J first swap blue",
            Self::SwapPlayer { own: Unnamed, .. } => "J swap blue last",
            Self::SwapPlayer { .. } => "J first swap blue last",
        }
    }

    /// The short forms to try with a card. Many name a marble or a move that is not there.
    pub(super) fn all<'a>(
        scene: &'a Scene,
        card: &str,
        ways: &'a [(Way, Position)],
    ) -> Vec<Form<'a>> {
        let mut marbles = vec![Marble::Unnamed];
        marbles.extend(ORDINALS.map(Marble::Ordinal));
        marbles.extend(scene.own().iter().map(|hole| Marble::Hole(hole)));

        let mut forms = vec![Form::BareCard, Form::Out, Form::Home, Form::Entra, Form::Takes];
        forms.extend(marbles[1..].iter().map(|&marble| Form::Alone(marble)));
        forms.extend(marbles.iter().map(|&marble| Form::Steps(marble, count(card))));
        match card {
            "4" => forms.extend(marbles.iter().map(|&marble| Form::Back(marble))),
            "7" => forms.extend(splits(&marbles, ways)),
            "J" => forms.extend(swaps(scene, &marbles)),
            _ => {}
        }

        // These suit one card at most, and every other must refuse them.
        let any = Marble::Unnamed;
        forms.push(Form::Steps(any, 3));
        forms.push(Form::Back(any));
        forms.push(Form::Split { first: any, first_steps: 3, second: any });
        forms.push(Form::SwapPlayer { own: any, colour: scene.setup.colours[0], other: any });
        forms
    }
}

fn splits<'a>(marbles: &[Marble<'a>], ways: &'a [(Way, Position)]) -> Vec<Form<'a>> {
    let mut forms = Vec::new();
    for first_steps in 1..7 {
        for &first in marbles {
            forms.extend(marbles.iter().map(|&second| Form::Split { first, first_steps, second }));
        }
    }
    // A marble that moves twice may be named by the hole that it has just reached.
    for (way, _) in ways {
        if let Way::Split(one, two) = way
            && two.from == one.to
        {
            let second = Marble::Hole(&two.from);
            for first in [Marble::Unnamed, Marble::Hole(&one.from)] {
                forms.push(Form::Split { first, first_steps: one.steps, second });
            }
        }
    }
    forms
}

fn swaps<'a>(scene: &'a Scene, marbles: &[Marble<'a>]) -> Vec<Form<'a>> {
    let mut forms = Vec::new();
    for &own in marbles {
        forms.extend(scene.rivals().into_iter().map(|other| Form::SwapHole { own, other }));
        for colour in &scene.setup.colours {
            forms.push(Form::SwapPlayer { own, colour, other: Marble::Unnamed });
            for other in ORDINALS.map(Marble::Ordinal) {
                forms.push(Form::SwapPlayer { own, colour, other });
            }
        }
    }
    forms
}
