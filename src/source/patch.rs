//! Changes some of a file's lines, and leaves every other byte as it is.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::decode::{encoding_of, split_line};

/// What to do at one line, counted from 1.
#[derive(Clone, Debug)]
pub(crate) enum Patch {
    Replace { line: u64, text: String },
    InsertAbove { line: u64, text: String },
    Remove { line: u64 },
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

/// New lines take the file's encoding and line ends. Insertions at one line keep their order.
pub(crate) fn patched(file: &[u8], patches: Vec<Patch>) -> Vec<u8> {
    let encoding = encoding_of(file);
    let to_bytes = match encoding {
        _ if encoding == UTF_16LE => u16::to_le_bytes,
        _ if encoding == UTF_16BE => u16::to_be_bytes,
        _ => return patched_lines(file, patches, encoding),
    };
    // The library reads UTF-16, and does not write it.
    let (text, _) = encoding.decode_without_bom_handling(file);
    let patched = patched_lines(text.as_bytes(), patches, encoding.output_encoding());
    String::from_utf8_lossy(&patched).encode_utf16().flat_map(to_bytes).collect()
}

fn patched_lines(file: &[u8], mut patches: Vec<Patch>, encoding: &'static Encoding) -> Vec<u8> {
    // Each line is decoded by itself, so one that needs UTF-8 can have it.
    let encode = |text: String| match encoding.encode(&text) {
        (bytes, _, false) => bytes.into_owned(),
        (_, _, true) => text.into_bytes(),
    };
    patches.sort_by_key(Patch::line);
    let mut patches = patches.into_iter().peekable();
    let (mark, mut rest) = file.split_at(Encoding::for_bom(file).map_or(0, |(_, length)| length));
    let mut out = mark.to_vec();
    let mut usual_end = &b"\n"[..];
    let mut is_line_ended = true;
    let mut number = 0;
    while !rest.is_empty() {
        let (text, after) = split_line(rest);
        let end = &rest[text.len()..rest.len() - after.len()];
        rest = after;
        number += 1;
        if !end.is_empty() {
            usual_end = end;
        }
        let mut line = Some(text.to_vec());
        while let Some(patch) = patches.next_if(|patch| patch.line() == number) {
            match patch {
                Patch::Replace { text, .. } => line = Some(encode(text)),
                Patch::Remove { .. } => line = None,
                Patch::InsertAbove { text, .. } => out.extend(encode(text).iter().chain(usual_end)),
            }
        }
        is_line_ended = line.is_none() || !end.is_empty();
        if let Some(line) = line {
            out.extend(line.iter().chain(end));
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
        out.extend(encode(text).iter().chain(usual_end));
    }
    out
}
