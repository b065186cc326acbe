//! Writes a document's pages as a PDF, with its tags and its bookmarks.

use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag};
use krilla::text::{self, TextDirection};

use super::layout::Layout;
use super::sheet::Sheet;
use super::strip::{Ink, Mark};
use super::structure::Structure;
use crate::diagram::export::RenderError;
use crate::diagram::export::pdf::{draw_svg, new_document};
use crate::diagram::font::{Font, SLANT, Source, Style, THICKENING};
use crate::diagram::plane::{Point, Rect};
use crate::diagram::rgb::Rgb;
use crate::diagram::typeface::{Cut, Typeface, WEIGHT_AXIS};

/// A bookmark leads this far above the baseline of its heading.
const ABOVE_BOOKMARK: f32 = 30.0;

fn pdf_rect(area: Rect) -> Option<geom::Rect> {
    geom::Rect::from_ltrb(area.min.x, area.min.y, area.max.x, area.max.y)
}

fn page_settings(sheet: &Sheet) -> Option<PageSettings> {
    let settings = PageSettings::from_wh(sheet.size.x, sheet.size.y)?;
    if sheet.trim.min == Point::ORIGIN {
        return Some(settings);
    }
    let bleed_box = pdf_rect(sheet.trim.grown(sheet.bleed));
    Some(settings.with_trim_box(pdf_rect(sheet.trim)).with_bleed_box(bleed_box))
}

impl Layout<'_> {
    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(crate) fn pdf(
        mut self,
        title: &str,
        language: &str,
        page_done: &dyn Fn(),
    ) -> Result<Vec<u8>, RenderError> {
        let fonts = Fonts::new(self.theme.typeface).ok_or(RenderError)?;
        let metadata = Metadata::new().title(title.to_owned()).language(language.to_owned());
        let mut document = new_document(metadata);
        for (number, sheet) in self.sheets().iter().enumerate() {
            let mut pdf_page = document.start_page_with(page_settings(sheet).ok_or(RenderError)?);
            let mut pen = Pen { surface: pdf_page.surface(), fonts: &fonts, sheet: number };
            for ink in &sheet.ground {
                pen.draw(ink, 0, &mut self.structure)?;
            }
            for (index, inks) in &sheet.pages {
                for ink in inks {
                    pen.draw(ink, *index, &mut self.structure)?;
                }
                page_done();
            }
            pen.finish();
            pdf_page.finish();
        }
        document.set_outline(self.structure.outline());
        document.set_tag_tree(self.structure.into_tree().with_lang(Some(language.to_owned())));
        document.finish().map_err(|_| RenderError)
    }
}

struct Fonts {
    /// For each style, the text face and its fallback.
    by_style: Vec<[text::Font; 2]>,
    /// The theme's regular and bold, if it has a typeface.
    own: Vec<text::Font>,
    code: text::Font,
}

impl Fonts {
    fn new(typeface: Option<&'static Typeface>) -> Option<Self> {
        let load = |file: &'static [u8]| text::Font::new(file.into(), 0);
        let mut by_style = Vec::new();
        for [text_face, fallback] in Style::ALL.map(Style::files) {
            by_style.push([load(text_face)?, load(fallback)?]);
        }
        let load_own = |cut: &'static Cut| {
            let weight = (text::Tag::new(WEIGHT_AXIS), cut.weight);
            text::Font::new_variable(cut.file.as_slice().into(), 0, &[weight])
        };
        let cuts = typeface.into_iter().flat_map(|own| [&own.regular, &own.bold]);
        let own = cuts.map(load_own).collect::<Option<_>>()?;
        Some(Self { by_style, own, code: load(dejavu::sans_mono::regular())? })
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
                for (stretch, source) in font.stretches(text) {
                    let [bundled, fallback] = &self.fonts.by_style[font.style as usize];
                    match source {
                        Source::Theme => self.write_in_own_typeface(stretch, *font, *colour, at),
                        Source::Bundled => self.write(stretch, bundled, font.size, at),
                        Source::Fallback => self.write(stretch, fallback, font.size, at),
                    }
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
                path.push_rect(pdf_rect(*area).ok_or(RenderError)?);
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

    fn write_in_own_typeface(&mut self, text: &str, font: Font, colour: Rgb, at: Point) {
        let Rgb([red, green, blue]) = colour;
        let thickening = Stroke {
            paint: rgb::Color::new(red, green, blue).into(),
            width: font.size * THICKENING,
            ..Stroke::default()
        };
        self.surface
            .set_stroke(font.cut().is_some_and(|cut| cut.is_imitated).then_some(thickening));
        let lean = if font.style.is_italic() { -SLANT } else { 0.0 };
        self.surface.push_transform(&geom::Transform::from_row(1.0, 0.0, lean, 1.0, at.x, at.y));
        self.write(
            text,
            &self.fonts.own[usize::from(font.style.is_bold())],
            font.size,
            Point::ORIGIN,
        );
        self.surface.pop();
        self.surface.set_stroke(None);
    }

    fn write(&mut self, text: &str, face: &text::Font, size: f32, at: Point) {
        let start = geom::Point::from_xy(at.x, at.y);
        self.surface.draw_text(start, face.clone(), size, text, false, TextDirection::Auto);
    }
}
