//! Ids and moments. SQLite keeps each as an integer, and their types keep us from mixing them up.

use std::fmt;

use chrono::{DateTime, Utc};
use rand::RngExt;
use rusqlite::Result;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

use crate::rules::Entry;
use crate::rules::text::identity;
use crate::words::GameRng;

macro_rules! stored_integer {
    ($(#[$comment:meta])* $name:ident) => {
        $(#[$comment])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) i64);

        impl From<i64> for $name {
            fn from(number: i64) -> Self {
                Self(number)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(out)
            }
        }

        impl ToSql for $name {
            fn to_sql(&self, parameter: Assign) -> Result<()> {
                self.0.to_sql(parameter)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    };
}

stored_integer!(PlayerId);
stored_integer!(ListId);
stored_integer!(RoundId);
stored_integer!(SittingId);
stored_integer!(
    /// The hash of the words of one sheet, as they were read.
    SheetId
);
stored_integer!(
    /// The hash of a test's words. It is worked out, and never stored.
    TestId
);
stored_integer!(
    /// Microseconds since 1970.
    Moment
);

/// An id is random or a hash, so it means the same on every computer.
pub trait Id: Copy + From<i64> + fmt::Display + ToSql {
    fn random() -> Self {
        let mut rng: GameRng = rand::make_rng();
        rng.random_range(1..=i64::MAX).into()
    }

    /// The hash is FNV-1a, and must never change.
    fn of(parts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut hash: u64 = 0xCBF2_9CE4_8422_2325;
        let mut add = |byte: u8| hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        for part in parts {
            part.as_ref().bytes().for_each(&mut add);
            add(0);
        }
        ((hash >> 1) as i64).into()
    }
}

impl Id for PlayerId {}
impl Id for ListId {}
impl Id for RoundId {}
impl Id for SittingId {}
impl Id for SheetId {}
impl Id for TestId {}

impl TestId {
    /// Neither the order of the words, nor their letter case, nor their clues make another test.
    pub fn of_words<'a>(words: impl IntoIterator<Item = &'a String>) -> Self {
        let mut keys: Vec<String> = words.into_iter().map(|word| identity(word)).collect();
        keys.sort();
        Self::of(keys)
    }

    pub fn of_entries<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        Self::of_words(entries.into_iter().map(|entry| &entry.text))
    }
}

/// The player with no name.
pub const UNNAMED: PlayerId = PlayerId(0);

impl Moment {
    pub const EARLIEST: Self = Self(0);
    pub const LATEST: Self = Self(i64::MAX);

    pub fn of(time: DateTime<Utc>) -> Self {
        Self(time.timestamp_micros())
    }

    pub fn plus(self, microseconds: i64) -> Self {
        Self(self.0.saturating_add(microseconds))
    }
}

/// Writes ids as a list to follow `IN`. They are numbers, so nothing else can get into the query.
pub fn among(ids: &[impl Id]) -> String {
    let ids: Vec<String> = ids.iter().map(ToString::to_string).collect();
    format!("({})", ids.join(", "))
}
