//! Invitation links: making one, and finding one in text that a player has pasted.

pub use super::address::ServerAddress;
use super::address::{MAX_ADDRESS_LENGTH, is_address_char};
use super::bytes::ByteArray;
pub use super::link_error::LinkError;
use std::fmt;
use std::str::FromStr;

/// Sixteen bytes that cannot be guessed: a link's secret, or a name that is derived from one, such as a room's.
pub type Secret = ByteArray<16>;

/// The most bytes of pasted text that are searched for a link. It leaves space for the message around the link.
const MAX_PASTED_LENGTH: usize = 4096;
/// The characters that could be misread from a screen as one another.
const LOOKALIKE_CHARACTERS: [char; 4] = ['I', 'l', 'O', '0'];

/// An invitation to a game, written as a URL: the server's address, a `#`, and the secret.
///
/// A browser does not send what follows a `#`, so the server is never told the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InviteLink {
    pub address: ServerAddress,
    pub secret: Secret,
}

impl InviteLink {
    /// Makes a new link, whose secret has no character that is easy to misread. That costs the secret 2 of its 128 bits.
    pub fn with_random_secret(address: ServerAddress) -> Self {
        loop {
            let secret = Secret::random();
            if !secret.to_string().contains(LOOKALIKE_CHARACTERS) {
                return Self { address, secret };
            }
        }
    }
}

/// Finds the first link in the text, whatever else was copied with it.
impl FromStr for InviteLink {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let mut error = LinkError::NotALink(text.chars().take(MAX_ADDRESS_LENGTH).collect());
        if text.len() > MAX_PASTED_LENGTH {
            return Err(error);
        }

        for word in text.split(is_url_delimiter) {
            // A word may have several `#`, so each part is tried as the address, with the next part as its fragment.
            let parts: Vec<&str> = word.split('#').collect();
            for (index, part) in parts.iter().enumerate() {
                let Some(address) = address_at_the_end_of(part) else {
                    continue;
                };
                let fragment = parts.get(index + 1);
                if let Some(fragment) = fragment
                    && let Some(secret) = secret_at_the_start_of(fragment)
                {
                    return Ok(Self { address, secret });
                }
                // A bare word with a dot in it is more likely the end of a sentence than a link that was cut.
                if fragment.is_some() || part.contains('/') {
                    error = LinkError::BadSecret;
                }
            }
        }
        Err(error)
    }
}

/// Whether this character ends a URL that is written in running text.
fn is_url_delimiter(character: char) -> bool {
    let is_non_ascii_punctuation = !character.is_ascii() && !character.is_alphanumeric();
    character.is_whitespace() || is_non_ascii_punctuation || "<>\"".contains(character)
}

/// Finds the address in a word that may have other text before it, and a query after it.
///
/// The word is split at each `?`. A query may name other hosts, so the first part that looks like an address is used.
fn address_at_the_end_of(word: &str) -> Option<ServerAddress> {
    let mut parts = word.split('?').peekable();
    while let Some(part) = parts.next() {
        if let Some(scheme_start) = find_scheme(part) {
            return ServerAddress::parse_from_link(&part[scheme_start..]);
        }

        let address_chars_at_end = part.rsplit(|character| !is_address_char(character)).next();
        let candidate = address_chars_at_end.unwrap_or_default();
        // Before a `?`, a dot is too weak a sign, since the `?` may end a question that comes before the link.
        let is_before_question_mark = parts.peek().is_some();
        let signs_of_a_host = if is_before_question_mark {
            ['/', ':']
        } else {
            ['.', ':']
        };
        if candidate.contains(signs_of_a_host) {
            return ServerAddress::parse_from_link(candidate);
        }
    }
    None
}

/// The byte index of the first `https://` or `http://` in the text, in upper or lower case.
fn find_scheme(text: &str) -> Option<usize> {
    let lower_case = text.to_ascii_lowercase();
    ["https://", "http://"]
        .iter()
        .filter_map(|scheme| lower_case.find(scheme))
        .min()
}

/// Parses the secret at the start of a URL's fragment, and ignores any punctuation or other text after it.
fn secret_at_the_start_of(fragment: &str) -> Option<Secret> {
    let is_base64 = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    let base64_at_start = fragment.split(|character| !is_base64(character)).next()?;
    Secret::from_base64(base64_at_start)
}

impl fmt::Display for InviteLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", self.address, self.secret)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::link_error::SECRET_TEXT_LENGTH;

    const LINK: &str = "http://192.0.2.14:7430/#k7Qm2xVb9RtLw4Zp-s8_cA";

    /// The link that is found in the text, written out again.
    fn found_in(text: &str) -> String {
        text.parse::<InviteLink>().unwrap().to_string()
    }

    fn without_scheme(link: &str) -> &str {
        link.strip_prefix("http://").unwrap()
    }

    #[test]
    fn a_link_is_found_in_what_people_paste() {
        // Each `@` stands for the link.
        let templates = [
            "@",
            "invite @\r\n",
            "Game #2? Join me at @.",
            "“@”",
            "<@>",
            "[come](@)",
            "link:@, now",
            "来@吧",
        ];
        for template in templates {
            assert_eq!(found_in(&template.replace('@', LINK)), LINK, "{template}");
        }
        assert_eq!(found_in(without_scheme(LINK)), LINK);

        let secure: InviteLink = "HTTPS://[2001:db8::1]/ships#k7Qm2xVb9RtLw4Zp-s8_cA".parse().unwrap();
        assert_eq!(secure.address.websocket_url("room"), "wss://[2001:db8::1]/ships/room");
    }

    #[test]
    fn a_query_is_not_part_of_the_address() {
        let queries = [
            "?fbclid=IwAR0_a-b",
            "?from=evil.example:80",
            "?a=(1)&to=http://evil.example/",
            "?q=é&b=evil.example/?c.d",
            "?",
        ];
        for query in queries {
            let with_query = LINK.replace('#', &format!("{query}#"));
            let after_a_question = format!("Play?{with_query}");
            let with_query_at_end = format!("{LINK}{query}");
            for pasted in [
                &with_query,
                without_scheme(&with_query),
                &after_a_question,
                &with_query_at_end,
            ] {
                assert_eq!(found_in(pasted), LINK, "{pasted}");
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_short_has_a_bad_secret() {
        let cut_links = [
            &LINK[..LINK.len() - 1],
            "http://192.0.2.14:7430/#",
            "Come: http://192.0.2.14:7430/?fbclid=x now",
        ];
        for cut_link in cut_links {
            assert_eq!(cut_link.parse::<InviteLink>(), Err(LinkError::BadSecret), "{cut_link}");
        }
    }

    #[test]
    fn text_without_a_valid_address_is_not_a_link() {
        let secret = &LINK[LINK.len() - SECRET_TEXT_LENGTH..];
        // Each `S` stands for the secret.
        for template in ["", "Hello.", "#S", "ftp://a.b/#S", "http://a.b@evil.example/#S"] {
            let result = template.replace('S', secret).parse::<InviteLink>();
            assert!(matches!(result, Err(LinkError::NotALink(_))), "{template}");
        }
    }
}
