//! Splits a stream of JSON into its objects, whether they are one to a line, indented, or in an array.
//!
//! `serde_json` can read a stream too, but it cannot continue after an error. Here damage spoils only the object that
//! it is in, and the time taken stays in proportion to the stream's size.

use crate::store::format::MalformedGameError;
use serde::de::IgnoredAny;
use std::io::{self, Read};

/// The size at which an object is given up. It is four times the limit of a game's file, to allow for any indentation.
const MAX_OBJECT_BYTES: usize = 16 * 1024 * 1024;

/// The deepest nesting of brackets that is accepted. A game nests less than half as deep.
///
/// A byte is scanned once for each unclosed object around it, so this also bounds the work.
const MAX_DEPTH: usize = 32;

/// The smallest amount that is requested from the source at a time.
const READ_CHUNK_BYTES: usize = 64 * 1024;

/// The number of bytes that the search for the end of an object first asks for.
const INITIAL_LOOKAHEAD_BYTES: usize = 1024;

/// The bytes with which export begins every record.
const RECORD_START: &[u8] = b"{\"version\"";

/// The byte order mark of UTF-8. Joining two files may leave one in the middle of the stream.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A limit on indentation that every line is within.
const ANY_INDENT: usize = usize::MAX;

/// One JSON object, or a stretch of the stream that is not a valid object.
pub struct JsonSegment {
    /// The number of the line on which it begins, counting from 1.
    pub line: usize,
    /// The object's text, or what is wrong with the stretch.
    pub text: Result<String, MalformedGameError>,
}

/// A reader that gives the [`JsonSegment`]s of a stream, one at a time.
pub struct JsonSplitter<R> {
    source: R,
    /// Bytes that have been read from the source. Those before `position` have been consumed.
    buffer: Vec<u8>,
    /// The index in `buffer` of the next byte.
    position: usize,
    /// The line of the next byte, counting from 1.
    line: usize,
    /// The column of the next byte, in bytes, counting from 0.
    column: usize,
    /// Whether this line has had nothing but separators so far.
    is_at_line_start: bool,
}

/// The result of a search for the end of an object.
enum ObjectEnd {
    /// The object ends after this many bytes.
    At(usize),
    /// The object is still open at the end of the bytes that were searched.
    NeedsMoreBytes,
    /// The bytes stop being JSON before the object ends.
    Malformed,
}

/// Whether the byte may stand between two objects: white space, or the punctuation of an array.
fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b"[],".contains(&byte)
}

/// Finds the bracket that closes the `{` with which the bytes begin.
///
/// It does not validate the JSON. It only stops early at signs that the object was cut short and other text follows.
fn find_object_end(bytes: &[u8]) -> ObjectEnd {
    let mut depth = 0;
    let mut is_in_string = false;
    let mut is_after_backslash = false;
    let mut last_visible_byte = b' ';

    for (index, &byte) in bytes.iter().enumerate() {
        if is_in_string {
            match byte {
                // A JSON string cannot span lines.
                b'\n' | b'\r' => return ObjectEnd::Malformed,
                _ if is_after_backslash => is_after_backslash = false,
                b'\\' => is_after_backslash = true,
                b'"' => is_in_string = false,
                _ => {}
            }
        } else {
            match byte {
                b'"' => is_in_string = true,
                // JSON has no backslash outside a string, and no two objects without a comma between them.
                b'\\' => return ObjectEnd::Malformed,
                b'{' if last_visible_byte == b'}' => return ObjectEnd::Malformed,
                b'{' | b'[' if depth == MAX_DEPTH => return ObjectEnd::Malformed,
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth == 1 => return ObjectEnd::At(index + 1),
                b'}' | b']' => depth -= 1,
                _ => {}
            }
        }

        if !byte.is_ascii_whitespace() {
            last_visible_byte = byte;
        }
    }
    ObjectEnd::NeedsMoreBytes
}

impl<R: Read> JsonSplitter<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            position: 0,
            line: 1,
            column: 0,
            is_at_line_start: true,
        }
    }

    /// Returns the first part of the stream, without consuming it.
    pub fn peek_beginning(&mut self) -> io::Result<&[u8]> {
        self.peek(READ_CHUNK_BYTES)
    }

    /// Consumes and returns the next segment, or `None` at the end of the stream.
    pub fn next_segment(&mut self) -> io::Result<Option<JsonSegment>> {
        let Some(first_byte) = self.skip_separators()? else {
            return Ok(None);
        };
        let line = self.line;

        if first_byte != b'{' {
            self.skip_to_next_record(ANY_INDENT)?;
            let text = Err(MalformedGameError::NotAGame);
            return Ok(Some(JsonSegment { line, text }));
        }

        let text = match self.object_length()? {
            Ok(length) => {
                let bytes = self.buffer[self.position..][..length].to_vec();
                self.consume(length);
                String::from_utf8(bytes).map_err(|_| MalformedGameError::NotUtf8)
            }
            Err(error) => {
                // An object that is indented further than the damaged one is a part of it.
                self.skip_to_next_record(self.column)?;
                Err(error)
            }
        };
        Ok(Some(JsonSegment { line, text }))
    }

    /// Consumes separators and byte order marks. Returns the byte after them without consuming it, or `None` at the end
    /// of the stream.
    fn skip_separators(&mut self) -> io::Result<Option<u8>> {
        loop {
            let ahead = self.peek(BYTE_ORDER_MARK.len())?;
            let Some(&byte) = ahead.first() else {
                return Ok(None);
            };

            if is_separator(byte) {
                self.consume(1);
            } else if ahead.starts_with(BYTE_ORDER_MARK) {
                self.consume(BYTE_ORDER_MARK.len());
            } else {
                return Ok(Some(byte));
            }
        }
    }

    /// Finds the length in bytes of the object that begins at the next byte, without consuming it. The outer error is
    /// for a source that cannot be read, and the inner one for an object that is damaged.
    fn object_length(&mut self) -> io::Result<Result<usize, MalformedGameError>> {
        let mut lookahead = INITIAL_LOOKAHEAD_BYTES;
        loop {
            let ahead = self.peek(lookahead)?;
            match find_object_end(ahead) {
                ObjectEnd::At(length) => {
                    if serde_json::from_slice::<IgnoredAny>(&ahead[..length]).is_err() {
                        return Ok(Err(MalformedGameError::NotJson));
                    }
                    return Ok(Ok(length));
                }
                ObjectEnd::Malformed => return Ok(Err(MalformedGameError::Truncated)),
                ObjectEnd::NeedsMoreBytes => {}
            }

            let has_stream_ended = ahead.len() < lookahead;
            if has_stream_ended {
                return Ok(Err(MalformedGameError::Truncated));
            }
            if ahead.len() >= MAX_OBJECT_BYTES {
                return Ok(Err(MalformedGameError::TooLarge));
            }
            lookahead = ahead.len() * 2;
        }
    }

    /// Consumes at least one byte, and stops at the end of the stream or where a record seems to begin. That is at
    /// [`RECORD_START`], or at a `{` that begins a line and is indented by no more than `max_indent` bytes.
    fn skip_to_next_record(&mut self, max_indent: usize) -> io::Result<()> {
        loop {
            self.consume(1);
            let may_begin_here = self.is_at_line_start && self.column <= max_indent;
            let ahead = self.peek(RECORD_START.len())?;
            if ahead.is_empty() || ahead.starts_with(RECORD_START) || (may_begin_here && ahead[0] == b'{') {
                return Ok(());
            }
        }
    }

    /// Returns the next bytes without consuming them. There are at least `min_length`, unless the stream ends sooner.
    fn peek(&mut self, min_length: usize) -> io::Result<&[u8]> {
        let buffered_length = self.buffer.len() - self.position;
        if buffered_length < min_length {
            self.buffer.drain(..self.position);
            self.position = 0;

            let read_length = min_length.max(READ_CHUNK_BYTES) as u64;
            self.source.by_ref().take(read_length).read_to_end(&mut self.buffer)?;
        }
        Ok(&self.buffer[self.position..])
    }

    /// Moves past `length` bytes, which must have been peeked at, and keeps track of the line and column.
    fn consume(&mut self, length: usize) {
        for &byte in &self.buffer[self.position..][..length] {
            if byte == b'\n' {
                self.line += 1;
            }

            if byte == b'\n' || byte == b'\r' {
                self.column = 0;
                self.is_at_line_start = true;
            } else {
                self.column += 1;
                if !is_separator(byte) {
                    self.is_at_line_start = false;
                }
            }
        }
        self.position += length;
    }
}
