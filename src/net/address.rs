//! A relay server's address: parsing one, and choosing between http and https when it has no scheme.

use super::link_error::LinkError;
use http::Uri;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

/// The longest text that is parsed as an address, in bytes.
pub(super) const MAX_ADDRESS_LENGTH: usize = 300;
/// The endings of host names that are never on the internet. No authority issues a certificate for such a name.
const PRIVATE_HOST_SUFFIXES: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

/// The URL of the folder in which a relay server is found. It is http or https, and has no query and no fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_https: bool,
    /// The host, any port, and the path. It always ends with a slash.
    host_and_path: String,
}

impl ServerAddress {
    /// The plain http address of a server that listens on this IP address and port.
    pub fn from_socket_addr(socket_addr: SocketAddr) -> Self {
        Self {
            is_https: false,
            host_and_path: format!("{socket_addr}/"),
        }
    }

    pub fn is_loopback(&self) -> bool {
        self.host().eq_ignore_ascii_case("localhost") || self.ip().is_some_and(|ip| ip.is_loopback())
    }

    /// The WebSocket URL of a path that is relative to this address.
    pub fn websocket_url(&self, path: &str) -> String {
        let scheme = if self.is_https { "wss" } else { "ws" };
        format!("{scheme}://{}{path}", self.host_and_path)
    }

    /// Parses the part of an invitation link before the `#`.
    ///
    /// It differs from [`FromStr`] in one way. Any IP address with no scheme is taken to be a host's embedded server,
    /// which has no TLS.
    pub(super) fn parse_from_link(text: &str) -> Option<Self> {
        let mut address: Self = text.parse().ok()?;
        if !text.contains("://") && address.ip().is_some() {
            address.is_https = false;
        }
        Some(address)
    }

    /// The host's name or IP address, without the port, and without the brackets around an IPv6 address.
    fn host(&self) -> &str {
        let host = match self.host_and_path.strip_prefix('[') {
            Some(after_bracket) => after_bracket.split(']').next(),
            None => self.host_and_path.split([':', '/']).next(),
        };
        host.unwrap_or_default()
    }

    /// The host's IP address, or `None` if the host is given by name.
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

    /// Parses a URL whose scheme may be left out. It drops any query, and a final `/index.html`.
    fn parse_url(text: &str) -> Option<Self> {
        if text.len() > MAX_ADDRESS_LENGTH || text.contains('#') {
            return None;
        }

        let without_query = text.split('?').next()?;
        let has_scheme = without_query.contains("://");
        let url: Uri = if has_scheme {
            without_query.parse().ok()?
        } else {
            format!("http://{without_query}").parse().ok()?
        };

        let authority = url.authority()?;
        let is_bare_host = authority.as_str() == authority.host();
        if !is_bare_host && authority.port_u16().is_none() {
            return None;
        }

        let path = url.path();
        let folder = path.strip_suffix("/index.html").unwrap_or(path).trim_end_matches('/');
        let host_and_path = format!("{authority}{folder}/");
        if !is_valid_host_and_path(&host_and_path) {
            return None;
        }

        let is_https = scheme_is_https(url.scheme_str()?)?;
        let mut address = Self {
            is_https,
            host_and_path,
        };
        if !has_scheme {
            address.is_https = !address.is_on_a_private_network();
        }
        Some(address)
    }
}

/// Whether an IP address is one that the internet does not route.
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

/// Whether a character may appear in a server's address.
pub(super) fn is_address_char(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-._~:/[]%".contains(character)
}

fn is_valid_host_and_path(text: &str) -> bool {
    let starts_with_a_host = text.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[');
    starts_with_a_host && text.chars().all(is_address_char)
}

/// Whether a scheme is https rather than http. Returns `None` if it is neither.
fn scheme_is_https(scheme: &str) -> Option<bool> {
    match scheme.to_ascii_lowercase().as_str() {
        "http" => Some(false),
        "https" => Some(true),
        _ => None,
    }
}

/// Parses an address that a player typed. With no scheme it is https, unless it is on a private network.
impl FromStr for ServerAddress {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::parse_url(text.trim()).ok_or_else(|| LinkError::NotAnAddress(text.into()))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.is_https { "https" } else { "http" };
        write!(f, "{scheme}://{}", self.host_and_path)
    }
}

impl Serialize for ServerAddress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// This checks less than [`FromStr`] does. A saved game may have an address that was mistyped and never worked, and it
/// must still open.
impl<'de> Deserialize<'de> for ServerAddress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if let Some((scheme, host_and_path)) = text.split_once("://")
            && let Some(is_https) = scheme_is_https(scheme)
            && is_valid_host_and_path(host_and_path)
        {
            return Ok(Self {
                is_https,
                host_and_path: format!("{}/", host_and_path.trim_end_matches('/')),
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
    fn an_address_with_no_scheme_is_https_unless_it_is_on_a_private_network() {
        for public in [
            "example.org",
            "example.org:8443/ships",
            "203.0.113.5:7430",
            "[2001:db8::1]",
            "10.example.org",
        ] {
            assert_eq!(normalized(public), format!("https://{public}/"));
        }

        let private_hosts = [
            "127.0.0.1:7430",
            "10.1.2.3",
            "172.16.0.9",
            "192.168.1.4:7430",
            "100.64.0.1",
            "[::1]:1",
            "[fd00::5]",
            "localhost:7430",
            "attic",
            "Attic.LOCAL:7430",
            "nas.home.arpa",
        ];
        for private in private_hosts {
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
    fn text_that_is_not_a_servers_url_is_refused() {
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
    fn a_mistyped_address_in_a_saved_game_is_still_read() {
        let stored: ServerAddress = serde_json::from_str(r#""http://a.b:port/""#).unwrap();
        assert_eq!(stored.to_string(), "http://a.b:port/");
    }
}
