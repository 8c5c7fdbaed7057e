//! Splits a stream of JSON into its objects, whether they are one to a line, indented, or in an array.
//!
//! `serde_json` can read a stream too, but it cannot go on after damage. Here damage costs only the object that it is
//! in, and time stays in proportion to the stream's size.

use crate::store::format::MalformedGameError;
use serde::de::IgnoredAny;
use std::io::{self, Read};

/// Four times a game's own limit, which leaves room for any indenting.
pub const MAX_OBJECT_MEBIBYTES: usize = 16;
/// A game nests less than half as deep. It bounds how often a byte is scanned: once for each unclosed object around it.
const MAX_DEPTH: usize = 32;
const READ_CHUNK_BYTES: usize = 64 * 1024;
/// How every record begins, as export writes it.
const RECORD_START: &[u8] = b"{\"version\"";
/// Joining two files may leave one in the middle.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// One object, or a stretch of the stream that is not one.
pub struct JsonSegment {
    /// The line that it begins on, from 1.
    pub line: usize,
    pub text: Result<String, MalformedGameError>,
}

/// The stream, and how far it has been split.
pub struct JsonSplitter<R> {
    source: R,
    buffer: Vec<u8>,
    /// The first byte of the buffer that has not been consumed.
    start: usize,
    line: usize,
    column: usize,
    /// Nothing but separators has been on this line so far.
    is_at_line_start: bool,
}

/// Where an object ends.
enum ObjectEnd {
    /// After this many bytes.
    At(usize),
    /// Later than the bytes at hand.
    NeedsMoreBytes,
    Malformed,
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b"[],".contains(&byte)
}

/// Matches brackets, from the `{` that the bytes begin with.
fn find_object_end(bytes: &[u8]) -> ObjectEnd {
    let mut depth = 0;
    let mut is_in_string = false;
    let mut is_escaped = false;
    let mut previous = 0;
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\n' | b'\r' if is_in_string => return ObjectEnd::Malformed,
            _ if is_escaped => is_escaped = false,
            b'\\' if is_in_string => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'\\' => return ObjectEnd::Malformed,
            b'{' if previous == b'}' => return ObjectEnd::Malformed,
            b'{' | b'[' if depth == MAX_DEPTH => return ObjectEnd::Malformed,
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return ObjectEnd::At(index + 1),
            b'}' | b']' => depth -= 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            previous = byte;
        }
    }
    ObjectEnd::NeedsMoreBytes
}

impl<R: Read> JsonSplitter<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            start: 0,
            line: 1,
            column: 0,
            is_at_line_start: true,
        }
    }

    /// The first part of the stream, which stays to be split.
    pub fn peek_beginning(&mut self) -> io::Result<&[u8]> {
        self.peek(READ_CHUNK_BYTES)
    }

    /// `None` at the end of the stream.
    pub fn next_segment(&mut self) -> io::Result<Option<JsonSegment>> {
        let first = loop {
            let ahead = self.peek(BYTE_ORDER_MARK.len())?;
            match ahead.first().copied() {
                None => return Ok(None),
                Some(byte) if is_separator(byte) => self.consume(1),
                Some(_) if ahead.starts_with(BYTE_ORDER_MARK) => self.consume(BYTE_ORDER_MARK.len()),
                Some(byte) => break byte,
            }
        };
        let line = self.line;
        if first != b'{' {
            self.skip_to_next_record(usize::MAX)?;
            return Ok(Some(JsonSegment {
                line,
                text: Err(MalformedGameError::NotAGame),
            }));
        }
        let text = match self.object_length()? {
            Ok(length) => {
                let bytes = self.buffer[self.start..][..length].to_vec();
                self.consume(length);
                String::from_utf8(bytes).map_err(|_| MalformedGameError::NotUtf8)
            }
            Err(damage) => {
                self.skip_to_next_record(self.column)?;
                Err(damage)
            }
        };
        Ok(Some(JsonSegment { line, text }))
    }

    fn object_length(&mut self) -> io::Result<Result<usize, MalformedGameError>> {
        let mut wanted = 1024;
        loop {
            let ahead = self.peek(wanted)?;
            return Ok(match find_object_end(ahead) {
                ObjectEnd::At(length) if serde_json::from_slice::<IgnoredAny>(&ahead[..length]).is_ok() => Ok(length),
                ObjectEnd::At(_) => Err(MalformedGameError::NotJson),
                ObjectEnd::Malformed => Err(MalformedGameError::Truncated),
                ObjectEnd::NeedsMoreBytes if ahead.len() < wanted => Err(MalformedGameError::Truncated),
                ObjectEnd::NeedsMoreBytes if ahead.len() >= MAX_OBJECT_MEBIBYTES << 20 => {
                    Err(MalformedGameError::TooLarge)
                }
                ObjectEnd::NeedsMoreBytes => {
                    wanted = ahead.len() * 2;
                    continue;
                }
            });
        }
    }

    /// Goes on to the next record: one that begins as export's do, or on a line of its own and no further indented.
    fn skip_to_next_record(&mut self, most_indent: usize) -> io::Result<()> {
        loop {
            self.consume(1);
            let may_begin_here = self.is_at_line_start && self.column <= most_indent;
            let ahead = self.peek(RECORD_START.len())?;
            if ahead.is_empty() || ahead.starts_with(RECORD_START) || may_begin_here && ahead[0] == b'{' {
                return Ok(());
            }
        }
    }

    /// The bytes that come next. There are at least as many as are wanted, unless the stream ends sooner.
    fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.start < wanted {
            self.buffer.drain(..self.start);
            self.start = 0;
            (&mut self.source)
                .take(wanted.max(READ_CHUNK_BYTES) as u64)
                .read_to_end(&mut self.buffer)?;
        }
        Ok(&self.buffer[self.start..])
    }

    fn consume(&mut self, length: usize) {
        for &byte in &self.buffer[self.start..][..length] {
            self.line += usize::from(byte == b'\n');
            if byte == b'\n' || byte == b'\r' {
                self.column = 0;
                self.is_at_line_start = true;
            } else {
                self.column += 1;
                self.is_at_line_start &= is_separator(byte);
            }
        }
        self.start += length;
    }
}
