//! Lines from a stream, in bounded memory however long they are.

use std::io::{self, Read};

use super::MAX_LINE_BYTES;
use super::landmarks::Landmarks;

const CHUNK_BYTES: usize = 64 << 10;
/// Enough to tell that a line is over the limit.
const KEPT_OF_A_LINE: usize = MAX_LINE_BYTES + 8;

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

    /// Takes buffered lines for as long as they end in LF and none may be a landmark, so that they
    /// can be copied at once. Gives them with their ends.
    pub(super) fn lines_without_landmark(&mut self, landmarks: &Landmarks) -> &[u8] {
        if self.after_cr {
            return &[];
        }
        let pending = &self.buffer[self.start..];
        let run = &pending[..landmarks.length_without_landmark(pending)];
        self.start += run.len();
        run
    }

    /// The next line, without its end. One that is over the limit is cut a little beyond it.
    #[inline(always)]
    pub(super) fn next(&mut self) -> io::Result<Option<&[u8]>> {
        let mut searched = 0;
        loop {
            self.skip_lf_after_cr();
            let pending = &self.buffer[self.start..];
            if let Some(offset) = memchr::memchr2(b'\n', b'\r', &pending[searched..]) {
                return Ok(Some(self.take_line(searched + offset)));
            }
            if self.at_end {
                let length = pending.len();
                return Ok((length > 0).then(|| self.take_line(length)));
            }
            searched = pending.len().min(KEPT_OF_A_LINE);
            self.refill(searched)?;
        }
    }

    fn skip_lf_after_cr(&mut self) {
        if self.after_cr
            && let Some(&next) = self.buffer.get(self.start)
        {
            self.after_cr = false;
            if next == b'\n' {
                self.start += 1;
            }
        }
    }

    /// Takes so many bytes, and the line end after them if there is one.
    fn take_line(&mut self, length: usize) -> &[u8] {
        let start = self.start;
        let end = start + length;
        self.after_cr = self.buffer.get(end) == Some(&b'\r');
        self.start = self.buffer.len().min(end + 1);
        &self.buffer[start..start + length.min(KEPT_OF_A_LINE)]
    }

    /// Keeps so many bytes of the unfinished line, and reads more after them.
    fn refill(&mut self, kept: usize) -> io::Result<()> {
        self.buffer.truncate(self.start + kept);
        self.buffer.drain(..self.start);
        self.start = 0;
        self.buffer.reserve(CHUNK_BYTES);
        let mut chunk = (&mut self.reader).take(CHUNK_BYTES as u64);
        self.at_end = chunk.read_to_end(&mut self.buffer)? == 0;
        Ok(())
    }
}
