//! Limits on how many connections and seats one IP address may hold at a time, and finding a client's address behind a
//! reverse proxy.

use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The bits of an IPv6 address that name its /64 network.
const IPV6_NETWORK_MASK: u128 = u128::MAX << 64;

/// A limit on how many permits each IP address may hold at a time. Its clones share their counts.
#[derive(Clone)]
pub struct AddressQuota {
    /// How many permits are held, by [`quota_key`]. An address that holds none has no entry.
    counts: Arc<Mutex<HashMap<IpAddr, usize>>>,
    limit: usize,
}

/// One unit of an address's quota. Dropping it gives that unit back.
pub struct QuotaPermit {
    quota: AddressQuota,
    key: IpAddr,
}

impl AddressQuota {
    pub fn new(limit: usize) -> Self {
        Self {
            counts: Arc::default(),
            limit,
        }
    }

    /// Returns a permit, or `None` if the address already holds as many as it may.
    pub fn try_acquire(&self, ip: IpAddr) -> Option<QuotaPermit> {
        let key = quota_key(ip);
        let mut counts = self.lock_counts();
        let count = counts.entry(key).or_default();
        if *count >= self.limit {
            return None;
        }
        *count += 1;
        Some(QuotaPermit {
            quota: self.clone(),
            key,
        })
    }

    fn lock_counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for QuotaPermit {
    fn drop(&mut self) {
        let mut counts = self.quota.lock_counts();
        let Some(count) = counts.get_mut(&self.key) else { return };
        *count -= 1;
        if *count == 0 {
            counts.remove(&self.key);
        }
    }
}

/// The address under which `ip` is counted. A household has a whole /64 of IPv6 addresses, so those count as one.
fn quota_key(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V4(ip) => IpAddr::V4(ip),
        IpAddr::V6(ip) => IpAddr::V6(Ipv6Addr::from_bits(ip.to_bits() & IPV6_NETWORK_MASK)),
    }
}

/// The addresses from which a reverse proxy connects. An `X-Forwarded-For` header is believed only from one of these.
pub struct TrustedProxies(Vec<IpAddr>);

impl TrustedProxies {
    /// Trusts these addresses. A proxy on this machine is always trusted too.
    pub fn new(remote_proxies: &[IpAddr]) -> Self {
        let mut ips = vec![IpAddr::V4(Ipv4Addr::LOCALHOST), IpAddr::V6(Ipv6Addr::LOCALHOST)];
        ips.extend(remote_proxies.iter().map(IpAddr::to_canonical));
        Self(ips)
    }

    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.contains(&ip.to_canonical())
    }
}

/// The client's address, as a proxy gives it in `X-Forwarded-For`.
///
/// Only the last entry is read. The proxy adds its own there, after any that the client itself has made up.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last_header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last_entry = last_header.to_str().ok()?.rsplit(',').next()?;
    last_entry.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equivalent_addresses_share_one_quota_and_a_dropped_permit_is_given_back() {
        let quota = AddressQuota::new(1);
        let acquire = |ip: &str| quota.try_acquire(ip.parse().unwrap());
        let cases = [
            ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"],
            ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"],
        ];
        for [ip, equivalent_ip, unrelated_ip] in cases {
            let permit = acquire(ip);
            assert!(permit.is_some());
            assert!(acquire(equivalent_ip).is_none());
            assert!(acquire(unrelated_ip).is_some());

            drop(permit);
            assert!(acquire(equivalent_ip).is_some());
        }
        assert!(quota.lock_counts().is_empty());
    }
}
