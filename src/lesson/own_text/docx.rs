//! A Word document as Markdown, with a line for each paragraph.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

/// All that is unpacked of one file. The sizes that a ZIP states need not be true.
const MOST_UNPACKED_BYTES: u64 = 48 << 20;
/// The width of the text on a page of letter paper, in Word's units.
const TEXT_WIDTH: u64 = 5_943_600;
/// A style is based on no longer a chain of others.
const MOST_BASE_STYLES: usize = 8;
/// The parser and this reader go down one call for each level, and Word nests far less.
const DEEPEST_NESTING: usize = 100;

pub(super) struct Converted {
    pub markdown: String,
    pub images: HashMap<String, Vec<u8>>,
}

struct Package<'b> {
    zip: ZipArchive<Cursor<&'b [u8]>>,
    room: u64,
}

impl Package<'_> {
    fn bytes(&mut self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.zip.by_name(name).ok()?.take(self.room + 1).read_to_end(&mut bytes).ok()?;
        self.room = self.room.checked_sub(bytes.len() as u64)?;
        Some(bytes)
    }

    fn xml(&mut self, name: &str) -> Option<String> {
        String::from_utf8(self.bytes(name)?).ok().filter(|xml| !is_nested_too_deep(xml))
    }
}

fn is_nested_too_deep(xml: &str) -> bool {
    let mut depth = 0_usize;
    xml.split('<').skip(1).any(|piece| {
        let tag = piece.split('>').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with(['/', '?']) {
            depth += 1;
        }
        depth > DEEPEST_NESTING
    })
}

type Element<'a> = Node<'a, 'a>;

fn child<'a>(parent: Element<'a>, name: &str) -> Option<Element<'a>> {
    parent.children().find(|node| node.has_tag_name(name))
}

fn attribute<'a>(element: Element<'a>, name: &str) -> Option<&'a str> {
    element.attributes().find(|found| found.name() == name).map(|found| found.value())
}

/// The value of the element that a path of names leads to.
fn value<'a>(parent: Element<'a>, path: &[&str]) -> Option<&'a str> {
    attribute(path.iter().try_fold(parent, |parent, name| child(parent, name))?, "val")
}

/// The elements of a name, by one of their attributes.
fn indexed<'a>(part: &'a Document<'a>, name: &str, key: &str) -> HashMap<&'a str, Element<'a>> {
    let elements = part.root_element().children().filter(|node| node.has_tag_name(name));
    elements.filter_map(|element| Some((attribute(element, key)?, element))).collect()
}

/// Text in one style, which its signs of emphasis tell.
struct Span {
    signs: &'static str,
    text: String,
}

/// Markdown takes signs for emphasis only where no space is inside them, and where a letter is on
/// their outer side only if one is on the inner side too.
fn emphasised(spans: &[Span]) -> String {
    let mut line = String::new();
    for (index, Span { signs, text }) in spans.iter().enumerate() {
        let follows_letter = line.ends_with(char::is_alphanumeric);
        let leads_to_letter =
            spans.get(index + 1).is_some_and(|next| next.text.starts_with(char::is_alphanumeric));
        let stays_out =
            |c: char, by_letter: bool| c.is_whitespace() || (by_letter && !c.is_alphanumeric());
        let rest = text.trim_start_matches(|c| stays_out(c, follows_letter));
        let inside = rest.trim_end_matches(|c| stays_out(c, leads_to_letter));
        let signs = if inside.is_empty() { "" } else { signs };
        line.extend([
            &text[..text.len() - rest.len()],
            signs,
            inside,
            signs,
            &rest[inside.len()..],
        ]);
    }
    line
}

struct Reader<'a> {
    styles: HashMap<&'a str, Element<'a>>,
    lists: HashMap<&'a str, Element<'a>>,
    list_kinds: HashMap<&'a str, Element<'a>>,
    relationships: HashMap<&'a str, Element<'a>>,
    /// The latest number of each list, at each level.
    counts: HashMap<(&'a str, usize), u32>,
    images: Vec<String>,
    lines: Vec<String>,
}

impl<'a> Reader<'a> {
    /// An element, and then its style and those that this is based on.
    fn with_styles(&self, element: Element<'a>, path: [&str; 2]) -> Vec<Element<'a>> {
        let style = |id: Option<&str>| self.styles.get(id?).copied();
        let styles = std::iter::successors(style(value(element, &path)), |&own| {
            style(value(own, &["basedOn"]))
        });
        [element].into_iter().chain(styles.take(MOST_BASE_STYLES)).collect()
    }

    fn signs_of(&self, run: Element<'a>) -> &'static str {
        let styles = self.with_styles(run, ["rPr", "rStyle"]);
        let is_on = |name| {
            let setting = styles.iter().find_map(|&style| child(child(style, "rPr")?, name));
            setting.is_some_and(|setting| !matches!(attribute(setting, "val"), Some("0" | "false")))
        };
        [("b", "**"), ("i", "*")]
            .into_iter()
            .find(|(name, _)| is_on(name))
            .map_or("", |(_, signs)| signs)
    }

    fn image(&mut self, drawing: Element<'a>) -> Option<String> {
        let find = |name: &str| drawing.descendants().find(|node| node.has_tag_name(name));
        let id = attribute(find("blip")?, "embed")?;
        let target = attribute(*self.relationships.get(id)?, "Target")?;
        let file = target.strip_prefix('/').map_or_else(|| format!("word/{target}"), str::to_owned);
        let width = find("extent").and_then(|extent| attribute(extent, "cx")?.parse::<u64>().ok());
        let share = (width.unwrap_or(0) / (TEXT_WIDTH / 100)).clamp(10, 100);
        self.images.push(file.clone());
        Some(format!("![](<{file}> \"{share}%\")"))
    }

    fn add_spans(&mut self, parent: Element<'a>, signs: &'static str, spans: &mut Vec<Span>) {
        for node in parent.children() {
            let (signs, text) = match node.tag_name().name() {
                "t" => (signs, escaped(node.text().unwrap_or_default())),
                "tab" => (signs, " ".to_owned()),
                "noBreakHyphen" => (signs, "-".to_owned()),
                "br" | "cr" => ("", "\n".to_owned()),
                "footnoteReference" | "endnoteReference" => {
                    ("", format!("[^{}]", note_label(node)))
                }
                "drawing" if !node.descendants().any(|inner| inner.has_tag_name("txbxContent")) => {
                    ("", self.image(node).unwrap_or_default())
                }
                // A text box has paragraphs of its own, and the rest are settings or deleted words.
                "txbxContent" => {
                    self.add_blocks(node);
                    continue;
                }
                "pPr" | "del" | "moveFrom" | "Fallback" => continue,
                name => {
                    self.add_spans(
                        node,
                        if name == "r" { self.signs_of(node) } else { signs },
                        spans,
                    );
                    continue;
                }
            };
            match spans.last_mut() {
                Some(last) if last.signs == signs => last.text += &text,
                _ => spans.push(Span { signs, text }),
            }
        }
    }

    fn words(&mut self, parent: Element<'a>) -> String {
        let mut spans = Vec::new();
        self.add_spans(parent, "", &mut spans);
        emphasised(&spans).trim().to_owned()
    }

    /// The words of a cell or a note, which may have several paragraphs.
    fn in_one_line(&mut self, parent: Element<'a>) -> String {
        let first = self.lines.len();
        self.add_blocks(parent);
        self.lines.split_off(first).join(" ").replace('\n', " ")
    }

    fn list_marker(&mut self, styles: &[Element<'a>]) -> Option<String> {
        let setting = |name| styles.iter().find_map(|&style| value(style, &["pPr", "numPr", name]));
        let id = setting("numId")?;
        let depth = setting("ilvl").unwrap_or("0");
        let kind = self.list_kinds.get(value(*self.lists.get(id)?, &["abstractNumId"])?)?;
        let level = kind.children().find(|&level| attribute(level, "ilvl") == Some(depth))?;
        let depth = depth.parse::<usize>().ok()?.min(8);
        let indent = "    ".repeat(depth);
        if value(level, &["numFmt"]) == Some("bullet") {
            return Some(indent + "- ");
        }
        self.counts.retain(|&(list, other), _| list != id || other <= depth);
        let first = value(level, &["start"]).and_then(|start| start.parse().ok()).unwrap_or(1);
        let number = self
            .counts
            .entry((id, depth))
            .and_modify(|number| *number = number.saturating_add(1))
            .or_insert(first);
        Some(format!("{indent}{number}. "))
    }

    fn add_paragraph(&mut self, paragraph: Element<'a>) {
        let words = self.words(paragraph);
        if words.is_empty() {
            return;
        }
        let styles = self.with_styles(paragraph, ["pPr", "pStyle"]);
        // A style's id is in the author's language, and its name always in English.
        let level = styles.iter().find_map(|&style| {
            match value(style, &["name"])?.to_lowercase().as_str() {
                "title" => Some(1),
                name => name.strip_prefix("heading ")?.parse::<usize>().ok(),
            }
        });
        let marker = self.list_marker(&styles).unwrap_or_default();
        self.lines.push(match level {
            Some(level) => format!(
                "{} {}{}",
                "#".repeat(level.clamp(1, 6)),
                marker.trim_start(),
                words.replace('\n', " ")
            ),
            None => marker + &words,
        });
    }

    fn add_table(&mut self, table: Element<'a>) {
        for (index, row) in table.children().filter(|node| node.has_tag_name("tr")).enumerate() {
            let cells = row.children().filter(|node| node.has_tag_name("tc"));
            let cells: Vec<String> =
                cells.map(|cell| self.in_one_line(cell).replace('|', "\\|")).collect();
            self.lines.push(format!("| {} |", cells.join(" | ")));
            if index == 0 {
                self.lines.push("| --- ".repeat(cells.len()) + "|");
            }
        }
    }

    fn add_blocks(&mut self, parent: Element<'a>) {
        for node in parent.children() {
            match node.tag_name().name() {
                "p" => self.add_paragraph(node),
                "tbl" => self.add_table(node),
                _ => self.add_blocks(node),
            }
        }
    }
}

/// Such as `f2` for a footnote, and `e2` for an endnote.
fn note_label(note: Element<'_>) -> String {
    let kind = note.tag_name().name().chars().take(1);
    kind.chain(attribute(note, "id").unwrap_or_default().chars()).collect()
}

/// Its signs stay signs. Those of `![…](logo.png)` are left to work.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped.extend("\\*_`&".contains(c).then_some('\\'));
        escaped.push(c);
    }
    escaped
}

/// None if it is no Word document, or is damaged, or unpacks to too much.
pub(super) fn convert(bytes: &[u8]) -> Option<Converted> {
    let mut package =
        Package { zip: ZipArchive::new(Cursor::new(bytes)).ok()?, room: MOST_UNPACKED_BYTES };
    let document = package.xml("word/document.xml")?;
    let document = Document::parse(&document).ok()?;
    let texts =
        ["styles.xml", "numbering.xml", "_rels/document.xml.rels", "footnotes.xml", "endnotes.xml"]
            .map(|name| {
                package.xml(&format!("word/{name}")).unwrap_or_else(|| "<none/>".to_owned())
            });
    let parts: Vec<Document<'_>> =
        texts.iter().map(|text| Document::parse(text).ok()).collect::<Option<_>>()?;
    let [styles, numbering, relationships, notes @ ..] = &parts[..] else { return None };
    let mut reader = Reader {
        styles: indexed(styles, "style", "styleId"),
        lists: indexed(numbering, "num", "numId"),
        list_kinds: indexed(numbering, "abstractNum", "abstractNumId"),
        relationships: indexed(relationships, "Relationship", "Id"),
        counts: HashMap::new(),
        images: Vec::new(),
        lines: Vec::new(),
    };
    reader.add_blocks(document.root_element());
    for note in notes.iter().flat_map(|part| part.root_element().children()) {
        let words = reader.in_one_line(note);
        if !words.is_empty() {
            reader.lines.push(format!("[^{}]: {words}", note_label(note)));
        }
    }
    let mut images = HashMap::new();
    for file in reader.images {
        if !images.contains_key(&file) {
            images.insert(file.clone(), package.bytes(&file)?);
        }
    }
    Some(Converted { markdown: reader.lines.join("\n"), images })
}
