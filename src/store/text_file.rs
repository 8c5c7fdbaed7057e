//! Reads a text file of bounded size, in UTF-8 or as its byte order mark says.

use super::disk;
use std::fs::File;
use std::io::Read;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it cannot be read: {0}")]
    Io(#[from] std::io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is not plain text; save it as text or CSV")]
    NotText,
    #[error("line {line} is not UTF-8 text; save the file as UTF-8")]
    NotUtf8 { line: usize },
}

pub fn read_bytes(path: &Path, mebibytes: u64) -> Result<Vec<u8>, ReadError> {
    let bytes = disk::retry_while_busy(|| {
        let mut bytes = Vec::with_capacity(4096);
        File::open(path)?.take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    })?;
    if bytes.len() as u64 > mebibytes << 20 {
        Err(ReadError::TooLarge(mebibytes))
    } else {
        Ok(bytes)
    }
}

pub fn read_text(path: &Path, mebibytes: u64) -> Result<String, ReadError> {
    decode(&read_bytes(path, mebibytes)?)
}

pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, has_errors) = decode_lossy(bytes);
    if ["{\\rtf", "%PDF", "PK\u{3}\u{4}"]
        .iter()
        .any(|magic| text.starts_with(magic))
    {
        return Err(ReadError::NotText);
    }
    // Zeros are what UTF-16 looks like when it has no byte order mark.
    let is_bad = |letter| letter == '\0' || has_errors && letter == char::REPLACEMENT_CHARACTER;
    match text.find(is_bad) {
        Some(at) => Err(ReadError::NotUtf8 {
            line: text[..at].replace("\r\n", "\n").split(['\n', '\r']).count(),
        }),
        None => Ok(text),
    }
}

/// The text, with U+FFFD for whatever cannot be decoded, and whether there was any such thing.
pub fn decode_lossy(bytes: &[u8]) -> (String, bool) {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    (text.trim_end_matches('\0').into(), has_errors)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chart_text;
    use crate::testing::seeded_rng;
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    #[test]
    fn utf_8_and_marked_utf_16_are_read_and_nothing_is_guessed() {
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
    fn arbitrary_bytes_give_a_chart_or_a_refusal() {
        let mut refusals = 0;
        for seed in 0..20_000 {
            let dice = &mut seeded_rng(seed);
            let byte = |_| {
                if dice.random_ratio(1, 6) {
                    dice.random()
                } else {
                    *b"~~~..SHCv<01 ,\"\n\n\r".choose(dice).unwrap()
                }
            };
            let bytes: Vec<u8> = (0..seed % 40).map(byte).collect();
            if let Err(ReadError::NotUtf8 { line }) = decode(&bytes) {
                assert!((1..=bytes.len()).contains(&line));
            }
            if let Err(error) = chart_text::parse_chart(&decode_lossy(&bytes).0) {
                assert!(error.line >= 1 && error.column >= 1 && !error.to_string().contains(char::is_control));
                refusals += 1;
            }
        }
        assert!(refusals > 10_000);
    }
}
