//! Limits on what one address may hold of the server at a time.

use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many of something each address holds.
#[derive(Clone)]
pub struct Quota {
    held: Arc<Mutex<HashMap<IpAddr, usize>>>,
    most: usize,
}

/// One of an address's share. Dropping it gives that back.
pub struct Permit {
    quota: Quota,
    holder: IpAddr,
}

impl Quota {
    pub fn new(most: usize) -> Self {
        Self { held: Arc::default(), most }
    }

    /// `None` if the address has all of its share.
    pub fn take(&self, address: IpAddr) -> Option<Permit> {
        let holder = holder_of(address);
        let mut held = self.held();
        let count = held.entry(holder).or_default();
        if *count >= self.most {
            return None;
        }
        *count += 1;
        Some(Permit { quota: self.clone(), holder })
    }

    fn held(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut held = self.quota.held();
        let Some(count) = held.get_mut(&self.holder) else { return };
        *count -= 1;
        if *count == 0 {
            held.remove(&self.holder);
        }
    }
}

/// A household has a whole /64 of IPv6 addresses to choose from, so those count as one.
fn holder_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// The addresses from which a reverse proxy connects. Only these are believed about whom they speak for.
pub struct Proxies(Vec<IpAddr>);

impl Proxies {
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
        let quota = Quota::new(1);
        let take = |address: &str| quota.take(address.parse().unwrap());
        for [first, same, other] in
            [["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"], ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"]]
        {
            let permit = take(first);
            assert!(permit.is_some() && take(same).is_none() && take(other).is_some());
            drop(permit);
            assert!(take(same).is_some());
        }
        assert!(quota.held().is_empty());
    }
}
