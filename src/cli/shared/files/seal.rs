//! The checksum that each picture and document carries of itself, so that it can be known for ours
//! wherever it is. It is a comment, or a PNG's text chunk, just before the file's closing mark.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use memchr::memmem;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::diagram::export::render::MAKER;

const LABEL: &str = "tok-replay checksum";
const GENERATOR: &[u8] = b"data-generator=\"tok-replay\"";
/// The first two lines that our PDF library writes.
const PDF_OPENING: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80";
/// A PNG's last chunk begins with its length, which is zero.
const PNG_CLOSING: &[u8] = b"\0\0\0\0IEND";
const GIF_COMMENT: &[u8] = b"!\xfe";

/// How much of a file `may_be_ours` needs.
pub(super) const OPENING_BYTES: u64 = 8 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Svg,
    Html,
    Png,
    Pdf,
    Gif,
}

impl Kind {
    /// None for plain text and JSON, which have no room for a seal.
    pub(super) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "html" | "htm" => Some(Self::Html),
            "png" => Some(Self::Png),
            "pdf" => Some(Self::Pdf),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    fn closing_mark(self) -> &'static [u8] {
        match self {
            Self::Svg => b"</svg>",
            Self::Html => b"</html>",
            Self::Png => PNG_CLOSING,
            Self::Pdf => b"startxref",
            Self::Gif => b";",
        }
    }

    /// It has the same length for every checksum.
    fn seal(self, checksum: u64) -> Vec<u8> {
        match self {
            Self::Svg | Self::Html => format!("<!-- {LABEL} {checksum:016x} -->\n").into_bytes(),
            Self::Pdf => format!("% {LABEL} {checksum:016x}\n").into_bytes(),
            Self::Png => png_text_chunk(&format!("{LABEL}\0{checksum:016x}")),
            Self::Gif => gif_comment(&format!("{LABEL} {checksum:016x}")),
        }
    }

    /// Whether the file has a seal, and has not changed since it got that.
    pub(super) fn is_sealed(self, bytes: &[u8]) -> bool {
        let Some(closing) = memmem::rfind(bytes, self.closing_mark()) else { return false };
        let start = closing.saturating_sub(self.seal(0).len());
        let mut checksum = Xxh3::new();
        checksum.update(&bytes[..start]);
        checksum.update(&bytes[closing..]);
        bytes[start..closing] == self.seal(checksum.digest())
    }

    /// False for what is surely somebody else's, which then need not be read whole.
    pub(super) fn may_be_ours(self, opening: &[u8]) -> bool {
        match self {
            Self::Svg => root_names_us(opening, b"<svg"),
            Self::Html => root_names_us(opening, b"<html"),
            Self::Png => contains(opening, format!("tEXtSoftware\0{MAKER}").as_bytes()),
            Self::Pdf => opening.starts_with(PDF_OPENING),
            Self::Gif => opening.starts_with(b"GIF") && contains(opening, &gif_comment(MAKER)),
        }
    }

    /// Whether the file itself, and not something pasted into it, names tok-replay as its maker.
    pub(super) fn began_as_ours(self, bytes: &[u8]) -> bool {
        self.may_be_ours(bytes) && (self != Self::Pdf || contains(bytes, MAKER.as_bytes()))
    }
}

/// Puts the seal into the end of a file, or into all of it. `checksum` is that of the whole.
fn insert_seal(kind: Kind, end: &mut Vec<u8>, checksum: u64) {
    if let Some(closing) = memmem::rfind(end, kind.closing_mark()) {
        end.splice(closing..closing, kind.seal(checksum));
    }
}

/// The file as it is to be written.
pub(super) fn sealed(path: &Path, mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(kind) = Kind::of(path) {
        let checksum = xxh3_64(&bytes);
        insert_seal(kind, &mut bytes, checksum);
    }
    bytes
}

/// The same for a file that was too large to hold, and has been written.
pub(super) fn seal_written(path: &Path, mut file: &File) -> io::Result<()> {
    // A file's closing mark lies within this many bytes of its end.
    const END_BYTES: u64 = 128;
    let Some(kind) = Kind::of(path) else { return Ok(()) };
    let mut checksum = Xxh3::new();
    file.rewind()?;
    let end_start = SeekFrom::Start(io::copy(&mut file, &mut checksum)?.saturating_sub(END_BYTES));
    let mut end = Vec::new();
    file.seek(end_start)?;
    file.read_to_end(&mut end)?;
    insert_seal(kind, &mut end, checksum.digest());
    file.seek(end_start)?;
    file.write_all(&end)
}

fn contains(bytes: &[u8], wanted: &[u8]) -> bool {
    memmem::find(bytes, wanted).is_some()
}

/// Whether the first element has this opening and our mark. An editor may have added a declaration
/// or a comment above it.
fn root_names_us(markup: &[u8], opening: &[u8]) -> bool {
    let mut tags = memchr::memchr_iter(b'<', markup).map(|start| &markup[start..]);
    let Some(root) = tags.find(|tag| tag.get(1).is_some_and(u8::is_ascii_alphabetic)) else {
        return false;
    };
    let attributes = root.split(|&byte| byte == b'>').next().unwrap_or_default();
    root.starts_with(opening) && contains(attributes, GENERATOR)
}

fn png_text_chunk(text: &str) -> Vec<u8> {
    let length = (text.len() as u32).to_be_bytes();
    let body = [b"tEXt", text.as_bytes()].concat();
    let check = crc32fast::hash(&body).to_be_bytes();
    [&length[..], &body, &check].concat()
}

/// The text must fit in one block, of 255 bytes.
fn gif_comment(text: &str) -> Vec<u8> {
    [GIF_COMMENT, &[text.len() as u8], text.as_bytes(), b"\0"].concat()
}
