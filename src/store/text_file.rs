//! Reads text files of limited size, in UTF-8 or in the encoding that a byte order mark names.

use super::disk;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(super) const BYTES_PER_MEBIBYTE: u64 = 1024 * 1024;

/// The size of the buffer that reading starts with.
const INITIAL_BUFFER_BYTES: usize = 4096;

/// How RTF, PDF and ZIP files begin. The documents of office programs are ZIP files.
const DOCUMENT_SIGNATURES: [&str; 3] = ["{\\rtf", "%PDF", "PK\u{3}\u{4}"];

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it cannot be read: {0}")]
    Io(#[from] std::io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is not plain text; save it as text or CSV")]
    NotText,
    /// `line` is the first line that cannot be decoded, counting from 1.
    #[error("line {line} is not UTF-8 text; save the file as UTF-8")]
    NotUtf8 { line: usize },
}

/// Text that was decoded without failing on invalid bytes.
pub(super) struct LossyText {
    /// The text, with U+FFFD in place of whatever could not be decoded.
    pub text: String,
    /// Whether anything could not be decoded.
    pub has_errors: bool,
}

/// Reads a whole file, unless it is over the size limit.
pub fn read_bytes(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>, ReadError> {
    let max_bytes = max_mebibytes * BYTES_PER_MEBIBYTE;
    let bytes = disk::retry_while_busy(|| {
        let mut bytes = Vec::with_capacity(INITIAL_BUFFER_BYTES);
        // One byte more than the limit is enough to show that the file is over it.
        File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    })?;

    if bytes.len() as u64 > max_bytes {
        return Err(ReadError::TooLarge(max_mebibytes));
    }
    Ok(bytes)
}

/// Reads and decodes a whole file, unless it is over the size limit.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String, ReadError> {
    decode(&read_bytes(path, max_mebibytes)?)
}

/// Decodes UTF-8, or UTF-16 that has a byte order mark. Anything else is an error: no encoding is guessed.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let LossyText { text, has_errors } = decode_lossy(bytes);
    if DOCUMENT_SIGNATURES.iter().any(|signature| text.starts_with(signature)) {
        return Err(ReadError::NotText);
    }

    // Zeros are what UTF-16 looks like when it has no byte order mark.
    let is_invalid = |character| character == '\0' || (has_errors && character == char::REPLACEMENT_CHARACTER);
    if let Some(index) = text.find(is_invalid) {
        let line = count_lines(&text[..index]);
        return Err(ReadError::NotUtf8 { line });
    }
    Ok(text)
}

/// Counts the lines, with any style of line ending. An empty last line counts too.
fn count_lines(text: &str) -> usize {
    text.replace("\r\n", "\n").split(['\n', '\r']).count()
}

/// Decodes the same encodings as [`decode`], but replaces invalid bytes. Zeros at the end are dropped.
pub(super) fn decode_lossy(bytes: &[u8]) -> LossyText {
    let (text, _encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    LossyText {
        text: text.trim_end_matches('\0').into(),
        has_errors,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chart_text;
    use crate::testing::seeded_rng;
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    #[test]
    fn utf_8_and_utf_16_with_a_byte_order_mark_are_read_and_no_encoding_is_guessed() {
        let text = "S~\r\n~H\rÎle…\n";
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 4] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            assert_eq!(decode(&bytes).unwrap(), text, "{bytes:?}");
        }

        assert!(matches!(
            decode(&encoding_rs::WINDOWS_1252.encode(text).0),
            Err(ReadError::NotUtf8 { line: 3 })
        ));
        let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(matches!(decode(&unmarked), Err(ReadError::NotUtf8 { line: 1 })));
    }

    #[test]
    fn arbitrary_bytes_give_a_chart_or_an_error() {
        let mut error_count = 0;
        for seed in 0..20_000 {
            let rng = &mut seeded_rng(seed);
            let mut bytes: Vec<u8> = Vec::new();
            for _ in 0..seed % 40 {
                let is_arbitrary = rng.random_ratio(1, 6);
                if is_arbitrary {
                    bytes.push(rng.random());
                } else {
                    bytes.push(*b"~~~..SHCv<01 ,\"\n\n\r".choose(rng).unwrap());
                }
            }

            if let Err(ReadError::NotUtf8 { line }) = decode(&bytes) {
                assert!((1..=bytes.len()).contains(&line));
            }
            if let Err(error) = chart_text::parse_chart(&decode_lossy(&bytes).text) {
                assert!(error.line >= 1 && error.column >= 1 && !error.to_string().contains(char::is_control));
                error_count += 1;
            }
        }
        assert!(error_count > 10_000);
    }
}
