//! Calendar days, for the daily boards and the scoreboard.

use chrono::NaiveDate;
use std::fmt;

/// Days since 1970-01-01 on the player's own calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(unix_ms: i64, utc_offset_minutes: i32) -> Self {
        Self(
            unix_ms
                .saturating_add(i64::from(utc_offset_minutes) * 60_000)
                .div_euclid(86_400_000),
        )
    }

    /// Until the next midnight.
    pub fn seconds_left(unix_ms: i64, utc_offset_minutes: i32) -> f32 {
        let local = unix_ms.saturating_add(i64::from(utc_offset_minutes) * 60_000);
        (86_400_000 - local.rem_euclid(86_400_000)) as f32 / 1000.0
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = i32::try_from(self.0).ok().and_then(NaiveDate::from_epoch_days);
        date.unwrap_or_default().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn a_day_prints_as_its_date() {
        assert_eq!(
            [0, 19_782].map(|day| Day(day).to_string()),
            ["1970-01-01", "2024-02-29"]
        );
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        let half_past_eleven = 23 * 3_600_000 + 1_800_000;
        assert_eq!(Day::of(half_past_eleven, 0), Day(0));
        assert_eq!(Day::of(half_past_eleven, 60), Day(1));
        assert_eq!(Day::of(0, -300), Day(-1));
    }
}
