//! Calendar days, for the daily boards and the scoreboard.

use std::fmt;

/// Days since 1970-01-01 on the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let leap = |year: i64| i64::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
        // The calendar repeats every 400 years, which are 146,097 days.
        let (mut year, mut day) = (1970 + 400 * self.0.div_euclid(146_097), self.0.rem_euclid(146_097));
        while day >= 365 + leap(year) {
            day -= 365 + leap(year);
            year += 1;
        }
        let lengths = [31, 28 + leap(year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let mut month = 0;
        while day >= lengths[month] {
            day -= lengths[month];
            month += 1;
        }
        write!(f, "{year}-{:02}-{:02}", month + 1, day + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn days_agree_with_chrono() {
        for day in (-800..60_000).step_by(7) {
            let date = chrono::DateTime::from_timestamp(day * 86_400, 0).unwrap().date_naive();
            assert_eq!(Day(day).to_string(), date.to_string());
        }
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        let half_past_eleven = 23 * 3_600_000 + 1_800_000;
        assert_eq!(Day::of(half_past_eleven, 0), Day(0));
        assert_eq!(Day::of(half_past_eleven, 60), Day(1));
        assert_eq!(Day::of(0, -300), Day(-1));
    }
}
