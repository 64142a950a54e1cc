//! Time, and the rates at which things happen in it.

use crate::machine::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Time since the host started. Only the host reads a clock; everything else is told the time.
pub type Time = std::time::Duration;

pub const TICK: Time = Time::from_millis(1000 / TICKS_PER_SECOND as u64);

pub const SECONDS_A_DAY: u64 = 86_400;

/// How often a frame is flipped. It changes smoothness and bandwidth, never the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Cap {
    #[serde(rename = "17")]
    #[value(name = "17")]
    Hz17,
    #[serde(rename = "25")]
    #[value(name = "25")]
    Hz25,
    #[default]
    #[serde(rename = "50")]
    #[value(name = "50")]
    Hz50,
}

impl Cap {
    pub const ALL: [Self; 3] = [Self::Hz17, Self::Hz25, Self::Hz50];

    /// The rate by which it is known. 17 is 50/3.
    pub const fn hertz(self) -> u32 {
        hertz(self.period())
    }

    pub const fn period(self) -> Time {
        TICK.saturating_mul(3 - self as u32)
    }

    /// The first flip after `now`.
    pub fn next_flip(self, now: Time) -> Time {
        next_multiple(self.period(), now)
    }
}

/// How often something with this `period` happens in a second, to the nearest.
pub const fn hertz(period: Time) -> u32 {
    (2000 / period.as_millis() as u32).div_ceil(2)
}

/// The first multiple of `period` after `now`.
pub fn next_multiple(period: Time, now: Time) -> Time {
    let period = period.as_millis() as u64;
    Time::from_millis((now.as_millis() as u64 / period + 1) * period)
}

/// The UTC day of a Unix time, counted from 1970-01-01.
pub fn day_of(seconds: u64) -> u32 {
    (seconds / SECONDS_A_DAY) as u32
}

/// Weeks begin on Monday, and none is numbered 0.
pub fn week_of(day: u32) -> u32 {
    (day + 10) / 7
}

/// As in 2027-01-31.
pub fn date(day: u32) -> String {
    const UNIX_EPOCH: i32 = 2_440_588;
    ::time::Date::from_julian_day(UNIX_EPOCH.saturating_add_unsigned(day))
        .map(|date| date.to_string())
        .unwrap_or_default()
}

/// The Unix time of a moment in UTC that is written as in 2027-01-31T19:30.
pub fn parse_date_and_time(text: &str) -> Option<u64> {
    let numbers: Vec<u16> = text
        .split(['-', 'T', ' ', ':'])
        .map(|part| part.parse::<u16>().ok())
        .collect::<Option<_>>()?;
    let [year, month, day, hour, minute] = numbers[..] else { return None };
    let [month, day, hour, minute] =
        [month, day, hour, minute].map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    let date = ::time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
    date.with_hms(hour, minute, 0).ok()?.assume_utc().unix_timestamp().try_into().ok()
}

/// A Unix time's hour and minute, as in 09:30 UTC.
pub fn time_of_day(seconds: u64) -> String {
    format!("{:02}:{:02} UTC", seconds / 3600 % 24, seconds / 60 % 60)
}

/// A length of time, which is written as in 1:07.4, or with `tenths` off as in 1:08.
pub struct ClockTime {
    pub ticks: u32,
    pub tenths: bool,
}

impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = TICK * self.ticks;
        let seconds =
            if self.tenths { time.as_secs() } else { time.as_millis().div_ceil(1000) as u64 };
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)?;
        if self.tenths {
            write!(f, ".{}", time.subsec_millis() / 100)?;
        }
        Ok(())
    }
}

/// The text of a [`ClockTime`].
pub fn clock(ticks: u32, tenths: bool) -> String {
    ClockTime { ticks, tenths }.to_string()
}
