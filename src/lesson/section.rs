//! One game or study of a lesson: its prose, its turns and its pictures.

use std::sync::Arc;

use super::exercise;
use super::part::{Illustration, MOST_IN_A_ROW, Part, illustrations};
use super::prose::Footnotes;
use crate::diagram::{Caption, Centre, PageStyle, Picture, Theme, panel_letter, panels_a_row};
use crate::notation::{Cover, Hidden, Lang};
use crate::replay::{Annotation, Block, Frame, Game};
use crate::report::{Illustrator, Subject, face, is_hidden};
use crate::rules::{Card, Rank, Suit};
use crate::source::drawable;

const COVER_CARDS: [(Rank, Suit); 3] =
    [(Rank::Ace, Suit::Hearts), (Rank::Seven, Suit::Spades), (Rank::King, Suit::Diamonds)];

#[derive(Default)]
pub(super) struct Section {
    pub title: Option<String>,
    pub cover: Option<Cover>,
    /// On a front cover, this is its first figure, or else its board.
    pub cover_picture: Option<Illustration>,
    pub parts: Vec<Part>,
    pub answer: Vec<Part>,
    /// The JSON with which a page plays its exercise.
    pub played: Option<String>,
    pub footnotes: Footnotes,
}

fn clean(text: &str) -> String {
    drawable(text).into_owned()
}

/// Makes the parts of one game, block by block.
pub(super) struct Gatherer<'a> {
    illustrator: Illustrator<'a>,
    dark: Option<Illustrator<'a>>,
    /// For each block, whether a `hide turns` line under a figure leaves it untold.
    untold: Vec<bool>,
    depth: usize,
    is_in_answer: bool,
    /// The figure that is on the cover, and so not among the parts.
    on_cover: Option<usize>,
    section: Section,
}

impl<'a> Gatherer<'a> {
    /// None if the game's header is at fault.
    pub(super) fn new(
        game: &'a Game,
        lang: Lang,
        theme: &'a Theme,
        dark: Option<&'a Theme>,
    ) -> Option<Self> {
        let mut gatherer = Self {
            illustrator: Illustrator::new(game, lang, theme)?,
            dark: dark.and_then(|theme| Illustrator::new(game, lang, theme)),
            untold: untold_blocks(game),
            depth: 0,
            is_in_answer: false,
            on_cover: None,
            section: Section {
                title: game.header().title.as_deref().map(clean),
                cover: game.cover,
                ..Section::default()
            },
        };
        if game.cover == Some(Cover::Front) {
            gatherer.draw_cover(Illustrator::new(game, lang, &theme.for_cover())?);
        }
        Some(gatherer)
    }

    fn draw_cover(&mut self, mut illustrator: Illustrator<'_>) {
        let game = illustrator.game;
        let mut shown = game.blocks.iter().take_while(|block| **block != Block::Answer);
        self.on_cover = shown.any(|block| *block == Block::Figure(0)).then_some(0);
        let mut panels = illustrator.panels(self.on_cover.map_or(Subject::End, Subject::Figure));
        if self.on_cover.is_none() {
            let faces = COVER_CARDS.map(|(rank, suit)| face(Card { rank, suit: Some(suit) }));
            panels[0].centre = Some(Centre::Fan(faces));
        }
        illustrator.stage.set_page_style(PageStyle {
            is_transparent: true,
            omits_captions: true,
            scale: None,
        });
        let drawing = Arc::new(illustrator.stage.draw(&panels));
        self.section.cover_picture = Some(Illustration::of(drawing, clean(&panels[0].description)));
    }

    fn illustrators(&self) -> Vec<&Illustrator<'a>> {
        [&self.illustrator].into_iter().chain(&self.dark).collect()
    }

    /// Gives the bytes of their text.
    fn push_all(&mut self, parts: Vec<Part>, sizes: &mut Vec<usize>) -> usize {
        sizes.extend(illustrations(&parts).map(|one| one.drawing.svg.len()));
        parts.into_iter().map(|part| self.push(part)).sum()
    }

    /// Ends an exercise, and gives the bytes that this has added, as `add` does.
    pub(super) fn add_solutions(&mut self, is_played: bool) -> (usize, Vec<usize>) {
        self.section.played = is_played.then(|| exercise::played(&self.illustrators())).flatten();
        let mut sizes = Vec::from_iter(self.section.played.as_ref().map(String::len));
        if !self.section.answer.is_empty() {
            return (0, sizes);
        }
        self.is_in_answer = true;
        let text_bytes = self.push_all(exercise::answer(&self.illustrators()), &mut sizes);
        (text_bytes, sizes)
    }

    fn parts(&mut self) -> &mut Vec<Part> {
        if self.is_in_answer { &mut self.section.answer } else { &mut self.section.parts }
    }

    /// Gives the bytes of text and of each picture that the block has added.
    pub(super) fn add(&mut self, index: usize) -> (usize, Vec<usize>) {
        let Illustrator { game, voice, .. } = self.illustrator;
        let mut sizes = Vec::new();
        let text_bytes = match game.blocks[index] {
            Block::Prose(ref text) => self.push(Part::Prose(clean(text))),
            Block::Turn(turn) => {
                self.add_turn(&game.frames[turn], Subject::Turn(turn + 1), index, &mut sizes)
            }
            Block::SideTurn(turn) => {
                self.add_turn(&game.side_frames[turn], Subject::SideTurn(turn), index, &mut sizes)
            }
            Block::Variation(variation) => {
                let variation = &game.variations[variation];
                let heading = voice.variation_heading(variation.replaces);
                self.depth += 1;
                self.push(Part::Variation {
                    heading,
                    note: variation.note.as_deref().map(clean),
                    depth: self.depth,
                })
            }
            Block::EndOfVariation => {
                self.depth -= 1;
                0
            }
            Block::Figure(figure) if self.on_cover == Some(figure) => 0,
            Block::Figure(figure) => {
                let panels = &game.figures[figure].panels;
                let lines: Vec<&Annotation> =
                    panels.iter().flat_map(|panel| &panel.annotations).collect();
                self.add_pictures(Subject::Figure(figure), &lines, &mut sizes)
            }
            Block::AnswerPicture => {
                let lines = self.illustrator.annotations(Subject::Answer).iter();
                let lines: Vec<&Annotation> =
                    lines.filter(|line| **line != Annotation::Beside).collect();
                self.add_pictures(Subject::Answer, &lines, &mut sizes)
            }
            Block::Goal => self.push_all(exercise::task(&self.illustrators()), &mut sizes),
            Block::Answer => {
                self.is_in_answer = true;
                0
            }
        };
        (text_bytes, sizes)
    }

    /// Gives the bytes of its text. Even an empty part takes some room.
    fn push(&mut self, part: Part) -> usize {
        let bytes = match &part {
            Part::Prose(text) | Part::Task { text, .. } | Part::Told { text, .. } => text.len(),
            Part::Turn { text, note, .. } | Part::Variation { heading: text, note, .. } => {
                text.len() + note.as_ref().map_or(0, String::len)
            }
            Part::Figures { .. } => 0,
        };
        self.parts().push(part);
        bytes + 1
    }

    /// A turn's sentence, and its picture if the log draws on it.
    fn add_turn(
        &mut self,
        frame: &Frame,
        subject: Subject,
        block: usize,
        sizes: &mut Vec<usize>,
    ) -> usize {
        let voice = self.illustrator.voice;
        let mut bytes = 0;
        if !self.untold[block] && !is_hidden(&frame.annotations, Hidden::Turns) {
            bytes += self.push(Part::Turn {
                number: voice.header.turn_number(frame.turn.number),
                text: clean(&voice.turn(frame)),
                note: frame.note.as_deref().map(clean),
                depth: self.depth,
            });
        }
        if frame.annotations.iter().any(|line| !line.hides(Hidden::Turns)) {
            bytes += self.add_pictures(subject, &Vec::from_iter(&frame.annotations), sizes);
        }
        bytes
    }

    fn add_pictures(
        &mut self,
        subject: Subject,
        lines: &[&Annotation],
        sizes: &mut Vec<usize>,
    ) -> usize {
        let drawn = self.illustrations(subject);
        sizes.extend(drawn.iter().map(|one| one.drawing.svg.len()));
        let bytes = drawn.iter().map(|one| one.caption.len()).sum();
        let share = lines.iter().rev().find_map(|line| match line {
            Annotation::Size(share) => Some(*share),
            _ => None,
        });
        let last_row = self.parts().iter_mut().rev().find_map(|part| match part {
            Part::Figures { row, share } => Some((row, share)),
            _ => None,
        });
        match last_row {
            Some((row, row_share))
                if lines.contains(&&Annotation::Beside)
                    && row.len() + drawn.len() <= MOST_IN_A_ROW =>
            {
                row.extend(drawn);
                *row_share = share.or(*row_share);
            }
            _ => {
                let in_a_row = panels_a_row(drawn.len());
                let mut drawn = drawn.into_iter().peekable();
                while drawn.peek().is_some() {
                    self.parts().push(Part::Figures {
                        row: drawn.by_ref().take(in_a_row).collect(),
                        share,
                    });
                }
            }
        }
        bytes
    }

    fn illustrations(&self, subject: Subject) -> Vec<Illustration> {
        let name = match subject {
            Subject::Figure(index) => {
                Some(self.illustrator.game.figures[index].name.to_ascii_lowercase())
            }
            _ => None,
        };
        let mut dark_panels = self.dark.iter().flat_map(|dark| {
            dark.panels(subject).into_iter().map(|picture| dark.stage.draw(&[bare(picture)]))
        });
        let panels = self.illustrator.panels(subject);
        let count = panels.len();
        let exercise_panel = self.illustrator.game.exercise_panel();
        let mut drawn = Vec::new();
        for (index, picture) in panels.into_iter().enumerate() {
            let caption =
                picture.captions.iter().find(|caption| matches!(caption, Caption::Plain(_)));
            drawn.push(Illustration {
                letter: panel_letter(index, count),
                caption: clean(caption.filter(|_| name.is_some()).map_or("", Caption::text)),
                name: name.clone(),
                label: None,
                description: clean(&picture.description),
                drawing: Arc::new(self.illustrator.stage.draw(&[bare(picture)])),
                dark: dark_panels.next().map(Arc::new),
                is_exercise: exercise_panel.is_some_and(|(figure, panel)| {
                    subject == Subject::Figure(figure) && panel == index
                }),
            });
        }
        drawn
    }

    pub(super) fn finish(mut self) -> Section {
        let Section { parts, answer, .. } = &mut self.section;
        let prose = parts.iter_mut().chain(answer).filter_map(|part| match part {
            Part::Prose(text) => Some(text),
            _ => None,
        });
        self.section.footnotes = Footnotes::take_from(prose.collect());
        self.section
    }
}

/// The page sets the title and the caption itself, so a picture keeps only the key to its signs.
fn bare(mut picture: Picture) -> Picture {
    picture.title = None;
    picture.captions.retain(|caption| matches!(caption, Caption::Key(..)));
    picture
}

/// A `hide turns` line under a figure or a panel reaches back to the one before.
fn untold_blocks(game: &Game) -> Vec<bool> {
    let mut untold = vec![false; game.blocks.len()];
    let mut since = 0;
    for panel in game.figures.iter().flat_map(|figure| &figure.panels) {
        let until = panel.blocks_above.clamp(since, untold.len());
        if is_hidden(&panel.annotations, Hidden::Turns) {
            untold[since..until].fill(true);
        }
        since = until;
    }
    untold
}
