//! What one caller may do.

use std::sync::Arc;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use malgwi::Request;
use serde::Deserialize;
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::refusal::Refusal;

pub struct Grant {
    /// The name of the API key, which is no secret.
    pub name: Option<String>,
    /// `None` for all.
    pub specs: Option<Vec<String>>,
    pub reads_metrics: bool,
    pub allowance: Option<Arc<Allowance>>,
    pub may_set: Vec<Claim>,
    pub fixed: Fixed,
}

/// A key of the request that decides what is allowed, so that a caller needs leave to set it.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Roles,
    State,
    Channel,
    Now,
    Answers,
}

/// The values that every request of a caller has.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fixed {
    pub user: Option<String>,
    pub channel: Option<String>,
    pub tz: Option<String>,
    pub locale: Option<String>,
    pub roles: Option<Vec<String>>,
    pub state: Map<String, Value>,
}

pub struct Allowance {
    pub quota: Quota,
    limiter: DefaultDirectRateLimiter,
}

impl Grant {
    pub fn unlimited() -> Self {
        let may_set = vec![Claim::Roles, Claim::State, Claim::Channel, Claim::Now, Claim::Answers];
        Self { name: None, specs: None, reads_metrics: true, allowance: None, may_set, fixed: Fixed::default() }
    }

    pub fn spend_one_request(&self) -> Result<(), Refusal> {
        let Some(Allowance { limiter, .. }) = self.allowance.as_deref() else { return Ok(()) };
        limiter.check().map_err(|later| Refusal::RateLimited(later.wait_time_from(limiter.clock().now())))
    }

    pub fn covers(&self, spec: &str) -> bool {
        self.specs.as_ref().is_none_or(|specs| specs.iter().any(|own| own == spec))
    }

    /// Gives the request its fixed values. A claim beyond the grant is refused and not just dropped,
    /// since the message would then be judged in other circumstances than its sender believes.
    pub fn complete(&self, mut request: Request) -> Result<Request, Refusal> {
        // They are compared with a spec's, whose Hangul is composed however it was saved.
        request.channel.iter_mut().chain(&mut request.roles).for_each(|name| *name = name.nfc().collect());
        let (fixed, may_set) = (&self.fixed, |claim| self.may_set.contains(&claim));

        let roles = Some(request.roles).filter(|roles| !roles.is_empty());
        request.roles = settle("roles", roles, &fixed.roles, may_set(Claim::Roles))?.unwrap_or_default();
        request.channel = settle("channel", request.channel, &fixed.channel, may_set(Claim::Channel))?;
        request.now = settle("now", request.now, &None, may_set(Claim::Now))?;
        request.user = settle("user", request.user, &fixed.user, true)?;
        request.tz = settle("tz", request.tz, &fixed.tz, true)?;
        request.locale = settle("locale", request.locale, &fixed.locale, true)?;

        if !request.answers.is_empty() && !may_set(Claim::Answers) {
            return Err(not_granted("answers"));
        }
        let is_granted = |(key, own)| fixed.state.get(key).map_or(may_set(Claim::State), |fixed| fixed == own);
        if let Some((key, _)) = request.state.iter().find(|entry| !is_granted(*entry)) {
            return Err(not_granted(&format!("state.{key}")));
        }
        request.state.extend(fixed.state.clone());
        Ok(request)
    }
}

impl Allowance {
    pub fn new(quota: Quota) -> Self {
        Self { quota, limiter: RateLimiter::direct(quota) }
    }
}

/// A request may repeat a fixed value, so that a device can pass on the very request that it parsed.
fn settle<T: Clone + PartialEq>(
    key: &str,
    own: Option<T>,
    fixed: &Option<T>,
    may_set: bool,
) -> Result<Option<T>, Refusal> {
    match own {
        None => Ok(fixed.clone()),
        Some(own) if fixed.as_ref().map_or(may_set, |fixed| *fixed == own) => Ok(Some(own)),
        Some(_) => Err(not_granted(key)),
    }
}

fn not_granted(key: &str) -> Refusal {
    Refusal::forbidden(format!("this API key may not set `{key}`"))
}
