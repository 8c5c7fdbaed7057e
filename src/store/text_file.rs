//! Reads a text file of bounded size, in whichever encoding an editor chose.

use super::disk;
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::{fs::File, io::Read, path::Path};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it cannot be read: {0}")]
    Io(#[from] std::io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is not plain text; save it as text or CSV")]
    NotText,
}

pub fn read_bytes(path: &Path, mebibytes: u64) -> Result<Vec<u8>, ReadError> {
    let bytes = disk::patiently(|| {
        let mut bytes = Vec::with_capacity(4096);
        File::open(path)?.take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    })?;
    if bytes.len() as u64 > mebibytes << 20 { Err(ReadError::TooLarge(mebibytes)) } else { Ok(bytes) }
}

pub fn read(path: &Path, mebibytes: u64) -> Result<String, ReadError> {
    decode(&read_bytes(path, mebibytes)?)
}

pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => guess_encoding(bytes).decode(bytes).0.into_owned(),
    };
    let text = text.trim_end_matches('\0');
    let is_document = ["{\\rtf", "%PDF", "PK\u{3}\u{4}"].iter().any(|magic| text.starts_with(magic));
    if is_document || text.contains('\0') { Err(ReadError::NotText) } else { Ok(text.into()) }
}

/// A byte order mark, where there is one, overrules this.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    // The old Mac ellipsis is a capital É on Windows, which never follows a chart symbol.
    let has_mac_ellipsis = bytes.windows(2).any(|pair| matches!(pair, [b'~', 0xc9] | [0xc9, b'~']));
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > even + bytes.len() / 8 => UTF_16LE,
        (even, odd) if even > odd + bytes.len() / 8 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        _ if has_mac_ellipsis => MACINTOSH,
        _ => WINDOWS_1252,
    }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let character = |&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
    bytes.as_chunks().0.iter().map(character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::chart_text, testing::dice};
    use rand::{RngExt, seq::IndexedRandom};

    #[test]
    fn the_usual_encodings_read_alike() {
        let text = "Île\r\nS~…\r\n";
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 8] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            WINDOWS_1252.encode(text).0.into(),
            MACINTOSH.encode(text).0.into(),
        ];
        for bytes in encodings {
            assert_eq!(decode(&bytes).unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn arbitrary_bytes_give_a_chart_or_a_refusal() {
        let mut refusals = 0;
        for seed in 0..20_000 {
            let dice = &mut dice(seed);
            let byte = |_| {
                if dice.random_ratio(1, 6) { dice.random() } else { *b"~~~..SHCv<01 ,\"\n\n\r".choose(dice).unwrap() }
            };
            let bytes: Vec<u8> = (0..seed % 40).map(byte).collect();
            if let Ok(Err(error)) = decode(&bytes).map(|text| chart_text::read(&text)) {
                assert!(error.line >= 1 && error.column >= 1 && !error.to_string().contains(char::is_control));
                refusals += 1;
            }
        }
        assert!(refusals > 10_000);
    }
}
