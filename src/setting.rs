//! Settles when and where a message was written, from the request, the spec and the machine.

use std::sync::LazyLock;

use chrono::Utc;

use crate::request::{Request, RequestError};
use crate::spec::Spec;
use crate::value::Locale;
use crate::value::time::{Prefer, Setting, Zone};

static SYSTEM_ZONE: LazyLock<Option<Zone>> = LazyLock::new(|| Zone::parse(&iana_time_zone::get_timezone().ok()?));

/// The clock and the system's zone are consulted only when the request has no `now`.
pub(crate) fn of(request: &Request, spec: Option<&Spec>) -> Result<Setting, RequestError> {
    let zone = read(&request.tz, "tz", "an IANA time zone, such as Asia/Seoul", Zone::parse)?;
    let locale = read(&request.locale, "locale", "a language tag, such as ko-KR", Locale::parse)?;
    let prefer = read(&request.prefer, "prefer", "future or past", |name| match name {
        "future" => Some(Prefer::Future),
        "past" => Some(Prefer::Past),
        _ => None,
    })?;
    let now = request.now.unwrap_or_else(|| Utc::now().fixed_offset());
    let zone = zone
        .or_else(|| spec?.zone)
        .or_else(|| request.now.is_none().then(|| *SYSTEM_ZONE)?)
        .unwrap_or(Zone::Fixed(*now.offset()));
    let by_script = || Locale::of_script(request.text.as_deref().unwrap_or_default());
    Ok(Setting {
        now: zone.view(chrono::SubsecRound::trunc_subsecs(now, 0)),
        zone,
        locale: locale.or_else(|| spec?.locale).unwrap_or_else(by_script),
        prefer: prefer.unwrap_or_default(),
        day_parts: spec.map(|spec| spec.day_parts).unwrap_or_default(),
    })
}

fn read<T>(
    given: &Option<String>,
    key: &'static str,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, RequestError> {
    let refuse = |value: &String| RequestError::BadValue { key, value: value.clone(), expected: expected.into() };
    given.as_ref().map(|value| parse(value.trim()).ok_or_else(|| refuse(value))).transpose()
}
