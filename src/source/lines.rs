//! Lines from a stream, in bounded memory however long they are.

use std::io::{self, Read};

use super::MAX_LINE_BYTES;

const CHUNK_BYTES: usize = 64 << 10;

pub(super) struct Lines<R> {
    reader: R,
    buffer: Vec<u8>,
    start: usize,
    /// The last line ended in CR, so an LF now belongs to it.
    after_cr: bool,
    at_end: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, buffer: Vec::new(), start: 0, after_cr: false, at_end: false }
    }

    /// As many buffered lines as it can find at once that end in LF and begin with a byte that `is_dull`.
    pub(super) fn dull_run(&mut self, is_dull: impl Fn(u8) -> bool) -> &[u8] {
        const BLOCK: usize = 32;
        let pending = &self.buffer[self.start..];
        if self.after_cr || !pending.first().is_some_and(|&first| is_dull(first)) {
            return &[];
        }
        // Written with no early exit, so that a block is a few vector operations.
        let ends_run =
            |(&byte, &next): (&u8, &u8)| (byte == b'\r') | ((byte == b'\n') & !is_dull(next));
        let blocks = pending.as_chunks::<BLOCK>().0.iter().zip(pending[1..].as_chunks::<BLOCK>().0);
        let clear = BLOCK
            * blocks
                .take_while(|(bytes, next)| {
                    !bytes.iter().zip(*next).fold(false, |found, pair| found | ends_run(pair))
                })
                .count();
        let end = pending[clear..]
            .iter()
            .zip(&pending[clear + 1..])
            .position(ends_run)
            .map_or(pending.len(), |at| clear + at + 1);
        let run = &pending[..memchr::memrchr(b'\n', &pending[..end]).map_or(0, |last| last + 1)];
        self.start += run.len();
        run
    }

    /// The next line, without its end. One that is over the limit is cut a little beyond it.
    pub(super) fn next(&mut self) -> io::Result<Option<&[u8]>> {
        let mut searched = 0;
        loop {
            if self.after_cr && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            let start = self.start;
            let pending = &self.buffer[start..];
            let end = memchr::memchr2(b'\n', b'\r', &pending[searched..]).map(|at| searched + at);
            if end.is_some() || self.at_end {
                let length = end.unwrap_or(pending.len());
                self.after_cr = pending.get(length) == Some(&b'\r');
                self.start += pending.len().min(length + 1);
                let line = &self.buffer[start..start + length.min(MAX_LINE_BYTES + 8)];
                return Ok((end.is_some() || length > 0).then_some(line));
            }
            searched = pending.len().min(MAX_LINE_BYTES + 8);
            self.buffer.truncate(start + searched);
            self.buffer.drain(..start);
            self.start = 0;
            self.buffer.reserve(CHUNK_BYTES);
            self.at_end =
                (&mut self.reader).take(CHUNK_BYTES as u64).read_to_end(&mut self.buffer)? == 0;
        }
    }
}
