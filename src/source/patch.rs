//! Changes some of a file's lines, and leaves every other byte as it is.

use encoding_rs::WINDOWS_1252;

/// What to do at one line, counted from 1.
#[derive(Clone, Debug)]
pub(crate) enum Patch {
    Replace { line: u64, text: String },
    InsertAbove { line: u64, text: String },
    Remove { line: u64 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Windows1252,
    Utf16Little,
    Utf16Big,
}

/// A line of the file, and what ends it.
struct RawLine<'a> {
    text: &'a [u8],
    end: &'a [u8],
}

impl Patch {
    fn line(&self) -> u64 {
        match self {
            Self::Replace { line, .. } | Self::InsertAbove { line, .. } | Self::Remove { line } => {
                *line
            }
        }
    }
}

impl Encoding {
    /// With the length of the file's byte order mark.
    fn of(file: &[u8]) -> (Self, usize) {
        match file {
            [0xff, 0xfe, ..] => (Self::Utf16Little, 2),
            [0xfe, 0xff, ..] => (Self::Utf16Big, 2),
            [0xef, 0xbb, 0xbf, ..] => (Self::Utf8, 3),
            _ if std::str::from_utf8(file).is_ok() => (Self::Utf8, 0),
            _ => (Self::Windows1252, 0),
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf8 => text.into(),
            // Each line is decoded by itself, so one that needs UTF-8 can have it.
            Self::Windows1252 => match WINDOWS_1252.encode(text) {
                (bytes, _, false) => bytes.into_owned(),
                (_, _, true) => text.into(),
            },
        }
    }

    fn lines(self, mut rest: &[u8]) -> impl Iterator<Item = RawLine<'_>> {
        let [cr, lf, crlf] = ["\r", "\n", "\r\n"].map(|end| self.encode(end));
        let unit = lf.len();
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let units = rest.chunks(unit).position(|found| found == cr || found == lf);
            let (text, after) = rest.split_at(units.map_or(rest.len(), |units| units * unit));
            let end_length = if after.starts_with(&crlf) { crlf.len() } else { unit };
            let (end, next) = after.split_at(end_length.min(after.len()));
            rest = next;
            Some(RawLine { text, end })
        })
    }
}

/// New lines take the file's encoding and line ends. Insertions at one line keep their order.
pub(crate) fn patched(file: &[u8], mut patches: Vec<Patch>) -> Vec<u8> {
    patches.sort_by_key(Patch::line);
    let mut patches = patches.into_iter().peekable();
    let (encoding, mark_length) = Encoding::of(file);
    let (mark, body) = file.split_at(mark_length);
    let mut out = mark.to_vec();
    let line_feed = encoding.encode("\n");
    let mut usual_end = line_feed.as_slice();
    let mut is_line_ended = true;
    for (number, RawLine { text, end }) in (1..).zip(encoding.lines(body)) {
        is_line_ended = !end.is_empty();
        if is_line_ended {
            usual_end = end;
        }
        let mut replacement = None;
        let mut stays = true;
        while let Some(patch) = patches.next_if(|patch| patch.line() == number) {
            match patch {
                Patch::Replace { text, .. } => replacement = Some(encoding.encode(&text)),
                Patch::Remove { .. } => stays = false,
                Patch::InsertAbove { text, .. } => {
                    out.extend(encoding.encode(&text));
                    out.extend(usual_end);
                }
            }
        }
        if stays {
            out.extend(replacement.as_deref().unwrap_or(text));
            out.extend(end);
        } else {
            is_line_ended = true;
        }
    }
    for patch in patches {
        let (Patch::Replace { text, .. } | Patch::InsertAbove { text, .. }) = patch else {
            continue;
        };
        if !is_line_ended {
            out.extend(usual_end);
            is_line_ended = true;
        }
        out.extend(encoding.encode(&text));
        out.extend(usual_end);
    }
    out
}
