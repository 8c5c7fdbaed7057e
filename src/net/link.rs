//! An invitation: a server's address, and after the `#` a secret that the server is never told.

use super::bytes::Bytes;
use crate::rules::{serde_as_text, wording::quoted};
use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

pub type Secret = Bytes<16>;

const SECRET_LETTERS: usize = 22;
const LONGEST_ADDRESS: usize = 300;
/// Of a link with the message that it was pasted from.
const LONGEST_TEXT: usize = 4096;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("there is no invitation in {}: it looks like http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA", quoted(.0))]
    NotALink(String),
    #[error(
        "this invitation is cut short or mistyped: copy all of it, with the {SECRET_LETTERS} characters after the #"
    )]
    BadSecret,
    #[error("{} is not a server's address: give the one that serve printed, such as https://example.org/", quoted(.0))]
    NotAnAddress(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The host, port and folder. It ends with a slash.
    place: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: Address,
    pub secret: Secret,
}

impl Address {
    pub fn of(socket: SocketAddr) -> Self {
        Self { is_secure: false, place: format!("{socket}/") }
    }

    pub fn is_loopback(&self) -> bool {
        let host = self.place.split([':', '/']).next().unwrap_or_default();
        host == "localhost" || self.place.starts_with("[::1]") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    pub fn websocket(&self, path: &str) -> String {
        format!("{}://{}{path}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

fn is_in_address(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-._~:/[]%".contains(letter)
}

impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let (scheme, place) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let (is_secure, place) = (scheme.eq_ignore_ascii_case("https"), place.trim_end_matches('/'));
        let is_right = (is_secure || scheme.eq_ignore_ascii_case("http"))
            && place.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[')
            && place.len() <= LONGEST_ADDRESS
            && place.chars().all(is_in_address);
        is_right
            .then(|| Self { is_secure, place: format!("{place}/") })
            .ok_or_else(|| LinkError::NotAnAddress(text.into()))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}
serde_as_text!(Address);

impl Link {
    /// Its secret has no letter that could be read off a screen as another. That costs it 2 of its 128 bits.
    pub fn fresh(address: Address) -> Self {
        loop {
            let secret = Secret::fresh();
            if !secret.to_string().contains(['I', 'l', 'O', '0']) {
                return Self { address, secret };
            }
        }
    }
}

/// Finds the link among whatever was copied with it.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let mut fault = LinkError::NotALink(text.chars().take(LONGEST_ADDRESS).collect());
        for (mark, _) in text.match_indices('#').filter(|_| text.len() <= LONGEST_TEXT) {
            let word = text[..mark].rsplit(|letter| !is_in_address(letter)).next().unwrap_or_default();
            let start = ["https://", "http://"].iter().find_map(|scheme| word.to_ascii_lowercase().rfind(scheme));
            let address = word[start.unwrap_or(0)..].parse().ok().filter(|_| word.contains(['.', ':']));
            let mut secret =
                text[mark + 1..].split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter));
            match (address, secret.next().and_then(Secret::read)) {
                (Some(address), Some(secret)) => return Ok(Self { address, secret }),
                (Some(_), None) => fault = LinkError::BadSecret,
                (None, _) => {}
            }
        }
        Err(fault)
    }
}

impl fmt::Display for Link {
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
        for pasted in ["@", "invite @\r\n", "Game #2? Join me at @.", "“@”", "<@>", "[come](@)", "link:@, now", "来@吧"]
        {
            assert_eq!(pasted.replace('@', LINK).parse::<Link>().unwrap().to_string(), LINK, "{pasted}");
        }
        assert_eq!(LINK[7..].parse::<Link>().unwrap().to_string(), LINK);
        let secure: Link = "HTTPS://[2001:db8::1]/ships#k7Qm2xVb9RtLw4Zp-s8_cA".parse().unwrap();
        assert_eq!(secure.address.websocket("room"), "wss://[2001:db8::1]/ships/room");
    }

    #[test]
    fn a_link_that_is_cut_or_is_none_is_refused() {
        assert_eq!(LINK[..LINK.len() - 1].parse::<Link>(), Err(LinkError::BadSecret));
        for text in
            ["", "hello", "http://192.0.2.14:7430/", "#k7Qm2xVb9RtLw4Zp-s8_cA", "ftp://a.b/#k7Qm2xVb9RtLw4Zp-s8_cA"]
        {
            assert!(matches!(text.parse::<Link>(), Err(LinkError::NotALink(_))), "{text}");
        }
    }
}
