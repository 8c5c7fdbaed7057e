//! The encodings that earlier releases guessed at. A stored file is converted to the very text that they showed.

use crate::store::text_file::{self, ReadError};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// `None` if the file needs no converting, or is not text at all.
pub fn decode_legacy_encoding(bytes: &[u8]) -> Option<String> {
    let Err(ReadError::NotUtf8 { .. }) = text_file::decode(bytes) else {
        return None;
    };
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => decode_utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => decode_utf32(rest, u32::from_be_bytes),
        _ => guess_encoding(bytes).decode(bytes).0.into_owned(),
    };
    text_file::decode(text.as_bytes()).ok()
}

/// A byte order mark, where there is one, overrules this.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    // The old Mac ellipsis is a capital É on Windows, which never follows a chart symbol.
    let has_mac_ellipsis = bytes.windows(2).any(|pair| matches!(pair, [b'~', 0xc9] | [0xc9, b'~']));
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > even + bytes.len() / 8 => UTF_16LE,
        (even, odd) if even > odd + bytes.len() / 8 => UTF_16BE,
        _ if has_mac_ellipsis => MACINTOSH,
        _ => WINDOWS_1252,
    }
}

fn decode_utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let character = |&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
    bytes.as_chunks().0.iter().map(character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_that_a_release_read_is_converted_and_no_other_file() {
        let text = "Île\r\nS~…\r\n";
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 6] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
            WINDOWS_1252.encode(text).0.into(),
            MACINTOSH.encode(text).0.into(),
        ];
        for bytes in encodings {
            assert_eq!(decode_legacy_encoding(&bytes).as_deref(), Some(text), "{bytes:?}");
        }
        for bytes in [text.as_bytes(), marked.as_bytes(), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
            assert_eq!(decode_legacy_encoding(bytes), None);
        }
    }
}
