//! Decodes the text encodings that earlier releases guessed at, so that stored files can be converted to UTF-8.
//!
//! The guesses must stay as those releases made them, so that a file is converted to the very text that they showed.

use crate::store::text_file::{self, ReadError};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The byte for `…` in the old Mac encoding. In Windows-1252 it is `É`.
const MAC_ELLIPSIS: u8 = 0xc9;

/// Decodes a file that [`text_file::decode`] rejects for its encoding. Returns `None` if the file needs no converting,
/// or is not text at all.
pub fn decode_legacy_encoding(bytes: &[u8]) -> Option<String> {
    let Err(ReadError::NotUtf8 { .. }) = text_file::decode(bytes) else {
        return None;
    };

    // The first two patterns are the byte order marks of UTF-32, which `encoding_rs` does not support.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => decode_utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => decode_utf32(rest, u32::from_be_bytes),
        _ => {
            let (text, _encoding, _has_errors) = guess_encoding(bytes).decode(bytes);
            text.into_owned()
        }
    };

    // A binary file still has zeros at this point, and is rejected for them.
    text_file::decode(text.as_bytes()).ok()
}

/// Guesses the encoding of a file that is not UTF-8. In decoding, a byte order mark overrules the guess.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, the high byte of an ASCII character is zero, so the zeros are mostly at odd or mostly at even indices.
    let count_zeros = |first_index| {
        bytes
            .iter()
            .skip(first_index)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let zeros_at_even_indices = count_zeros(0);
    let zeros_at_odd_indices = count_zeros(1);
    let margin = bytes.len() / 8;
    if zeros_at_odd_indices > zeros_at_even_indices + margin {
        return UTF_16LE;
    }
    if zeros_at_even_indices > zeros_at_odd_indices + margin {
        return UTF_16BE;
    }

    // In a chart, an ellipsis may stand next to the symbol for sea, but `É` never does.
    let has_mac_ellipsis = bytes
        .windows(2)
        .any(|pair| matches!(pair, [b'~', MAC_ELLIPSIS] | [MAC_ELLIPSIS, b'~']));
    if has_mac_ellipsis { MACINTOSH } else { WINDOWS_1252 }
}

/// Decodes UTF-32 in the byte order that `to_code_point` reads. An invalid code point becomes U+FFFD.
fn decode_utf32(bytes: &[u8], to_code_point: fn([u8; 4]) -> u32) -> String {
    let (code_units, _incomplete_unit) = bytes.as_chunks();
    code_units
        .iter()
        .map(|&unit| char::from_u32(to_code_point(unit)).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legacy_encodings_are_converted_but_utf_8_and_binary_files_are_not() {
        let text = "Île\r\nS~…\r\n";
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 6] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            marked.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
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
