//! Limits on what one address may hold of the server at a time.

use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many of something each address holds.
#[derive(Clone)]
pub struct AddressQuota {
    counts: Arc<Mutex<HashMap<IpAddr, usize>>>,
    limit: usize,
}

/// One of an address's share. Dropping it gives that back.
pub struct QuotaPermit {
    quota: AddressQuota,
    key: IpAddr,
}

impl AddressQuota {
    pub fn new(most: usize) -> Self {
        Self {
            counts: Arc::default(),
            limit: most,
        }
    }

    /// `None` if the address has all of its share.
    pub fn try_acquire(&self, address: IpAddr) -> Option<QuotaPermit> {
        let holder = quota_key(address);
        let mut held = self.lock_counts();
        let count = held.entry(holder).or_default();
        if *count >= self.limit {
            return None;
        }
        *count += 1;
        Some(QuotaPermit {
            quota: self.clone(),
            key: holder,
        })
    }

    fn lock_counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for QuotaPermit {
    fn drop(&mut self) {
        let mut held = self.quota.lock_counts();
        let Some(count) = held.get_mut(&self.key) else { return };
        *count -= 1;
        if *count == 0 {
            held.remove(&self.key);
        }
    }
}

/// A household has a whole /64 of IPv6 addresses to choose from, so those count as one.
fn quota_key(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// The addresses from which a reverse proxy connects. Only these are believed about whom they speak for.
pub struct TrustedProxies(Vec<IpAddr>);

impl TrustedProxies {
    /// One on this machine is always believed.
    pub fn new(others: &[IpAddr]) -> Self {
        let own: [IpAddr; 2] = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
        Self(own.iter().chain(others).map(IpAddr::to_canonical).collect())
    }

    pub fn contains(&self, peer: IpAddr) -> bool {
        self.0.contains(&peer.to_canonical())
    }
}

/// The client that a proxy names. It puts that last, after whatever the client itself has claimed.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last_header = headers.get_all("x-forwarded-for").iter().next_back()?;
    last_header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_one_share_however_it_is_written_and_gets_it_back() {
        let quota = AddressQuota::new(1);
        let take = |address: &str| quota.try_acquire(address.parse().unwrap());
        for [first, same, other] in [
            ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"],
            ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"],
        ] {
            let permit = take(first);
            assert!(permit.is_some() && take(same).is_none() && take(other).is_some());
            drop(permit);
            assert!(take(same).is_some());
        }
        assert!(quota.lock_counts().is_empty());
    }
}
