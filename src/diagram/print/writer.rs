//! Writes a document's pages as a PDF, with its tags and its bookmarks.

use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag};
use krilla::text::{self, TextDirection};

use super::document::Node;
use super::galley;
use super::pages::{fold, paginate, text_area};
use super::paper::{Paper, Sheets};
use super::setter::Setter;
use super::strip::{Ink, Mark};
use super::structure::Structure;
use crate::diagram::export::RenderError;
use crate::diagram::export::pdf::{draw_svg, new_document};
use crate::diagram::font::{Style, stretches};
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;
use crate::diagram::theme::Theme;

/// A bookmark leads this far above the baseline of its heading.
const ABOVE_BOOKMARK: f32 = 30.0;

pub(crate) struct Book<'a> {
    pub nodes: &'a [Node],
    pub title: &'a str,
    pub language: &'a str,
    pub theme: &'a Theme,
    pub paper: Paper,
    pub sheets: Sheets,
}

/// After each page, `page_done` is told how many there are in all.
pub(crate) fn pdf(book: &Book<'_>, page_done: &dyn Fn(usize)) -> Result<Vec<u8>, RenderError> {
    let paper = book.paper.size;
    let room = text_area(paper).size();
    let mut setter = Setter { theme: book.theme, room, structure: Structure::default() };
    let strips = galley::set(book.nodes, &mut setter, paper);
    let mut pages = paginate(&strips, room.y);
    let sides: Vec<Vec<usize>> = match book.sheets {
        Sheets::OneEach => (0..pages.len()).map(|index| vec![index]).collect(),
        Sheets::Booklet => fold(&mut pages).into_iter().map(Vec::from).collect(),
    };

    let fonts = Fonts::new().ok_or(RenderError)?;
    let metadata = Metadata::new().title(book.title.to_owned()).language(book.language.to_owned());
    let mut document = new_document(metadata);
    for (sheet, side) in sides.iter().enumerate() {
        let size = point(paper.x * side.len() as f32, paper.y);
        let mut pdf_page =
            document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or(RenderError)?);
        let mut pen = Pen { surface: pdf_page.surface(), fonts: &fonts, sheet };
        if book.theme.paper != Rgb::WHITE {
            pen.draw(
                &Ink::fill(Rect::from_origin(size), book.theme.paper),
                0,
                &mut setter.structure,
            )?;
        }
        for (column, &index) in side.iter().enumerate() {
            let shift = point(paper.x * column as f32, 0.0);
            for ink in pages[index].block(index + 1, &setter, paper).ink {
                pen.draw(&ink.moved(shift), index, &mut setter.structure)?;
            }
            page_done(pages.len());
        }
        pen.finish();
        pdf_page.finish();
    }
    document.set_outline(setter.structure.outline());
    document.set_tag_tree(setter.structure.into_tree().with_lang(Some(book.language.to_owned())));
    document.finish().map_err(|_| RenderError)
}

struct Fonts {
    /// For each style, the text face and its fallback.
    by_style: Vec<[text::Font; 2]>,
    code: text::Font,
}

impl Fonts {
    fn new() -> Option<Self> {
        let load = |file: &'static [u8]| text::Font::new(file.into(), 0);
        let mut by_style = Vec::new();
        for [text_face, fallback] in Style::ALL.map(Style::files) {
            by_style.push([load(text_face)?, load(fallback)?]);
        }
        Some(Self { by_style, code: load(dejavu::sans_mono::regular())? })
    }
}

struct Pen<'a> {
    surface: Surface<'a>,
    fonts: &'a Fonts,
    /// The index of the PDF's page, which in a booklet holds two of ours.
    sheet: usize,
}

impl Pen<'_> {
    fn finish(self) {
        self.surface.finish();
    }

    fn draw(
        &mut self,
        ink: &Ink,
        page: usize,
        structure: &mut Structure,
    ) -> Result<(), RenderError> {
        let (tag, top) = match &ink.mark {
            Mark::Text { at, .. } | Mark::Code { at, .. } => {
                (ContentTag::Span(SpanTag::empty()), *at)
            }
            Mark::Fill(area, _) | Mark::Picture(_, area) => (ContentTag::Other, area.min),
        };
        let decoration = ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other));
        let content =
            self.surface.start_tagged(if ink.element.is_some() { tag } else { decoration });
        let drawn = self.draw_mark(&ink.mark);
        // The tag is ended even after a failure, since a surface must finish with none open.
        self.surface.end_tagged();
        if let Some(element) = ink.element {
            let above = geom::Point::from_xy(top.x, (top.y - ABOVE_BOOKMARK).max(0.0));
            structure.note_drawn(element, page, content, XyzDestination::new(self.sheet, above));
        }
        drawn
    }

    fn draw_mark(&mut self, mark: &Mark) -> Result<(), RenderError> {
        match mark {
            Mark::Text { text, font, colour, at } => {
                self.dip(*colour);
                let mut at = *at;
                for (stretch, is_fallback) in stretches(text) {
                    let face = &self.fonts.by_style[font.style as usize][usize::from(is_fallback)];
                    self.write(stretch, face, font.size, at);
                    at.x += font.width(stretch);
                }
            }
            Mark::Code { text, size, colour, at } => {
                self.dip(*colour);
                self.write(text, &self.fonts.code, *size, *at);
            }
            Mark::Fill(area, colour) => {
                self.dip(*colour);
                let mut path = PathBuilder::new();
                let rect = geom::Rect::from_ltrb(area.min.x, area.min.y, area.max.x, area.max.y);
                path.push_rect(rect.ok_or(RenderError)?);
                self.surface.draw_path(&path.finish().ok_or(RenderError)?);
            }
            Mark::Picture(drawing, area) => draw_svg(&mut self.surface, &drawing.svg, *area)?,
        }
        Ok(())
    }

    fn dip(&mut self, Rgb([red, green, blue]): Rgb) {
        self.surface.set_fill(Some(Fill {
            paint: rgb::Color::new(red, green, blue).into(),
            ..Fill::default()
        }));
    }

    fn write(&mut self, text: &str, face: &text::Font, size: f32, at: Point) {
        let start = geom::Point::from_xy(at.x, at.y);
        self.surface.draw_text(start, face.clone(), size, text, false, TextDirection::Auto);
    }
}
