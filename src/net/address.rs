//! A server's address: the URL of its folder.

use super::link::LinkError;
use http::Uri;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

pub(super) const MAX_ADDRESS_LENGTH: usize = 300;
/// Names that end so are never on the internet, and no authority gives a certificate for one.
const PRIVATE_HOST_SUFFIXES: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

/// An http or https URL with no query and no fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_https: bool,
    /// The host, port and folder. It ends with a slash.
    host_and_path: String,
}

impl ServerAddress {
    pub fn from_socket_addr(socket: SocketAddr) -> Self {
        Self {
            is_https: false,
            host_and_path: format!("{socket}/"),
        }
    }

    pub fn is_loopback(&self) -> bool {
        self.host().eq_ignore_ascii_case("localhost") || self.ip().is_some_and(|ip| ip.is_loopback())
    }

    pub fn websocket_url(&self, path: &str) -> String {
        format!(
            "{}://{}{path}",
            if self.is_https { "wss" } else { "ws" },
            self.host_and_path
        )
    }

    /// As [`FromStr`], for the first part of an invitation. A number with no scheme is a host's own server, which has no TLS.
    pub(super) fn parse_from_link(text: &str) -> Option<Self> {
        let mut address: Self = text.parse().ok()?;
        if !text.contains("://") && address.ip().is_some() {
            address.is_https = false;
        }
        Some(address)
    }

    /// Without the port, and without the brackets around an IPv6 address.
    fn host(&self) -> &str {
        let host = match self.host_and_path.strip_prefix('[') {
            Some(rest) => rest.split(']').next(),
            None => self.host_and_path.split([':', '/']).next(),
        };
        host.unwrap_or_default()
    }

    fn ip(&self) -> Option<IpAddr> {
        self.host().parse().ok()
    }

    fn is_on_a_private_network(&self) -> bool {
        if let Some(ip) = self.ip() {
            return is_private_ip(ip);
        }
        let name = self.host().trim_end_matches('.').to_ascii_lowercase();
        !name.contains('.') || PRIVATE_HOST_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
    }

    fn parse_url(text: &str) -> Option<Self> {
        if text.len() > MAX_ADDRESS_LENGTH || text.contains('#') {
            return None;
        }
        let without_query = text.split('?').next()?;
        let has_scheme = without_query.contains("://");
        let url: Uri = if has_scheme {
            without_query.parse()
        } else {
            format!("http://{without_query}").parse()
        }
        .ok()?;
        let authority = url.authority()?;
        let has_valid_port = authority.as_str() == authority.host() || authority.port_u16().is_some();
        let folder = url
            .path()
            .strip_suffix("/index.html")
            .unwrap_or(url.path())
            .trim_end_matches('/');
        let place = format!("{authority}{folder}/");
        if !has_valid_port || !is_valid_host_and_path(&place) {
            return None;
        }
        let mut address = Self {
            is_https: scheme_is_https(url.scheme_str()?)?,
            host_and_path: place,
        };
        if !has_scheme {
            address.is_https = !address.is_on_a_private_network();
        }
        Some(address)
    }
}

/// Whether an address is one that the internet does not route.
pub(super) fn is_private_ip(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => {
            // 100.64.0.0/10 is shared by carriers, and used by VPNs between friends.
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_private() || ip.is_loopback() || ip.is_link_local() || ip.is_unspecified() || is_shared
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local() || ip.is_unspecified(),
    }
}

pub(super) fn is_address_char(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-._~:/[]%".contains(letter)
}

fn is_valid_host_and_path(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[') && text.chars().all(is_address_char)
}

/// `None` for a scheme that is not the web's.
fn scheme_is_https(scheme: &str) -> Option<bool> {
    match scheme.to_ascii_lowercase().as_str() {
        "http" => Some(false),
        "https" => Some(true),
        _ => None,
    }
}

/// With no scheme it is https, unless it is on a private network.
impl FromStr for ServerAddress {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::parse_url(text.trim()).ok_or_else(|| LinkError::NotAnAddress(text.into()))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}://{}",
            if self.is_https { "https" } else { "http" },
            self.host_and_path
        )
    }
}

impl Serialize for ServerAddress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Looser than [`FromStr`]: a stored game may have an address that was mistyped and never worked, and must still open.
impl<'de> Deserialize<'de> for ServerAddress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if let Some((scheme, place)) = text.split_once("://")
            && let Some(is_secure) = scheme_is_https(scheme)
            && is_valid_host_and_path(place)
        {
            return Ok(Self {
                is_https: is_secure,
                host_and_path: format!("{}/", place.trim_end_matches('/')),
            });
        }
        Err(D::Error::custom(LinkError::NotAnAddress(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn normalized(text: &str) -> String {
        text.parse::<ServerAddress>().unwrap().to_string()
    }

    #[test]
    fn with_no_scheme_it_is_https_unless_it_is_on_a_private_network() {
        for public in [
            "example.org",
            "example.org:8443/ships",
            "203.0.113.5:7430",
            "[2001:db8::1]",
            "10.example.org",
        ] {
            assert_eq!(normalized(public), format!("https://{public}/"));
        }
        let numbers = [
            "127.0.0.1:7430",
            "10.1.2.3",
            "172.16.0.9",
            "192.168.1.4:7430",
            "100.64.0.1",
            "[::1]:1",
            "[fd00::5]",
        ];
        for private in numbers
            .into_iter()
            .chain(["localhost:7430", "attic", "Attic.LOCAL:7430", "nas.home.arpa"])
        {
            assert_eq!(normalized(private), format!("http://{private}/"));
        }
    }

    #[test]
    fn a_scheme_that_is_given_is_kept_and_a_query_is_dropped() {
        assert_eq!(normalized(" HTTP://example.org "), "http://example.org/");
        assert_eq!(
            normalized("https://10.1.2.3/ships/index.html?to=http://example.org"),
            "https://10.1.2.3/ships/"
        );
    }

    #[test]
    fn what_is_not_a_servers_url_is_refused() {
        for text in [
            "",
            "a b",
            "ftp://a.b",
            "a.b:port",
            "a.b:70000",
            "::1:7430",
            "http://ann@a.b:1/",
            "http://a.b/#c",
        ] {
            assert_eq!(text.parse::<ServerAddress>(), Err(LinkError::NotAnAddress(text.into())));
        }
    }

    #[test]
    fn a_mistyped_address_in_a_stored_game_is_still_read() {
        let stored: ServerAddress = serde_json::from_str(r#""http://a.b:port/""#).unwrap();
        assert_eq!(stored.to_string(), "http://a.b:port/");
    }
}
