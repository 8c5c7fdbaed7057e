//! An invitation: a server's address, and after the `#` a secret that the server is never told.

pub use super::address::ServerAddress;
use super::address::{MAX_ADDRESS_LENGTH, is_address_char};
use super::bytes::ByteArray;
use crate::rules::strings::quote_user_text;
use std::fmt;
use std::str::FromStr;

pub type Secret = ByteArray<16>;

const SECRET_TEXT_LENGTH: usize = 22;
/// Of a link with the message that it was pasted from.
const MAX_PASTED_LENGTH: usize = 4096;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("there is no invitation in {}: it looks like http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA", quote_user_text(.0))]
    NotALink(String),
    #[error(
        "this invitation is cut short or mistyped: copy all of it, with the {SECRET_TEXT_LENGTH} characters after the #"
    )]
    BadSecret,
    #[error("{} is not a server's address: give the one that serve printed, such as https://example.org/", quote_user_text(.0))]
    NotAnAddress(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InviteLink {
    pub address: ServerAddress,
    pub secret: Secret,
}

impl InviteLink {
    /// Its secret has no letter that could be read off a screen as another. That costs it 2 of its 128 bits.
    pub fn with_random_secret(address: ServerAddress) -> Self {
        loop {
            let secret = Secret::random();
            if !secret.to_string().contains(['I', 'l', 'O', '0']) {
                return Self { address, secret };
            }
        }
    }
}

/// Finds the link among whatever was copied with it.
impl FromStr for InviteLink {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let not_a_link = LinkError::NotALink(text.chars().take(MAX_ADDRESS_LENGTH).collect());
        if text.len() > MAX_PASTED_LENGTH {
            return Err(not_a_link);
        }
        let mut fault = not_a_link;
        for word in text.split(is_url_delimiter) {
            let parts: Vec<&str> = word.split('#').collect();
            for (place, before) in parts.iter().enumerate() {
                let Some(address) = address_at_the_end_of(before) else {
                    continue;
                };
                let fragment = parts.get(place + 1);
                if let Some(secret) = fragment.and_then(|fragment| secret_at_the_start_of(fragment)) {
                    return Ok(Self { address, secret });
                }
                // A bare word with a dot in it is more likely the end of a sentence than a link that was cut.
                if fragment.is_some() || before.contains('/') {
                    fault = LinkError::BadSecret;
                }
            }
        }
        Err(fault)
    }
}

fn is_url_delimiter(letter: char) -> bool {
    let is_foreign_punctuation = !letter.is_ascii() && !letter.is_alphanumeric();
    letter.is_whitespace() || is_foreign_punctuation || "<>\"".contains(letter)
}

/// Finds where a URL begins in a word. Its query may name other hosts, so the first part that can be an address is it.
fn address_at_the_end_of(word: &str) -> Option<ServerAddress> {
    let mut parts = word.split('?').peekable();
    while let Some(part) = parts.next() {
        let lower_case = part.to_ascii_lowercase();
        if let Some(start) = ["https://", "http://"]
            .iter()
            .filter_map(|scheme| lower_case.find(scheme))
            .min()
        {
            return ServerAddress::parse_from_link(&part[start..]);
        }
        let tail = part
            .rsplit(|letter| !is_address_char(letter))
            .next()
            .unwrap_or_default();
        let signs_of_a_host = if parts.peek().is_some() { ['/', ':'] } else { ['.', ':'] };
        if tail.contains(signs_of_a_host) {
            return ServerAddress::parse_from_link(tail);
        }
    }
    None
}

fn secret_at_the_start_of(fragment: &str) -> Option<Secret> {
    let is_in_secret = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    Secret::from_base64(fragment.split(|letter| !is_in_secret(letter)).next()?)
}

impl fmt::Display for InviteLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", self.address, self.secret)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "http://192.0.2.14:7430/#k7Qm2xVb9RtLw4Zp-s8_cA";

    #[test]
    fn a_link_is_found_in_what_people_paste() {
        for pasted in [
            "@",
            "invite @\r\n",
            "Game #2? Join me at @.",
            "“@”",
            "<@>",
            "[come](@)",
            "link:@, now",
            "来@吧",
        ] {
            assert_eq!(
                pasted.replace('@', LINK).parse::<InviteLink>().unwrap().to_string(),
                LINK,
                "{pasted}"
            );
        }
        assert_eq!(LINK[7..].parse::<InviteLink>().unwrap().to_string(), LINK);
        let secure: InviteLink = "HTTPS://[2001:db8::1]/ships#k7Qm2xVb9RtLw4Zp-s8_cA".parse().unwrap();
        assert_eq!(secure.address.websocket_url("room"), "wss://[2001:db8::1]/ships/room");
    }

    #[test]
    fn a_query_is_no_part_of_the_address() {
        let queries = [
            "?fbclid=IwAR0_a-b",
            "?from=evil.example:80",
            "?a=(1)&to=http://evil.example/",
            "?q=é&b=evil.example/?c.d",
            "?",
        ];
        for query in queries {
            let tracked = LINK.replace('#', &format!("{query}#"));
            for pasted in [
                &tracked,
                &tracked[7..],
                &format!("Play?{tracked}"),
                &format!("{LINK}{query}"),
            ] {
                assert_eq!(pasted.parse::<InviteLink>().unwrap().to_string(), LINK, "{pasted}");
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_or_is_none_is_refused() {
        for cut in [
            &LINK[..LINK.len() - 1],
            "http://192.0.2.14:7430/#",
            "Come: http://192.0.2.14:7430/?fbclid=x now",
        ] {
            assert_eq!(cut.parse::<InviteLink>(), Err(LinkError::BadSecret), "{cut}");
        }
        let secret = &LINK[LINK.len() - SECRET_TEXT_LENGTH..];
        for text in ["", "Hello.", "#S", "ftp://a.b/#S", "http://a.b@evil.example/#S"] {
            assert!(
                matches!(
                    text.replace('S', secret).parse::<InviteLink>(),
                    Err(LinkError::NotALink(_))
                ),
                "{text}"
            );
        }
    }
}
