//! A player's name.

use std::fmt;

use crate::language::tr;
use crate::rules::text::clean;

const LONGEST: usize = 24;

#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Result<Self, BadName> {
        let name = clean(name);
        match caseless(&name).chars().count() {
            0 => Err(BadName::Empty),
            1..=LONGEST => Ok(Self(name)),
            _ => Err(BadName::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The same whatever the letter case or the kind of apostrophe.
pub fn key(name: &str) -> String {
    caseless(name).replace(['’', '‘', 'ʼ'], "'")
}

/// Going through upper case makes "Strauß" and "STRAUSS" one name.
pub fn caseless(name: &str) -> String {
    name.to_lowercase().to_uppercase().to_lowercase()
}

#[derive(Debug)]
pub enum BadName {
    Empty,
    TooLong,
}

impl fmt::Display for BadName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Empty => tr!("a name needs at least one letter."),
            Self::TooLong => tr!("a name can have up to {limit} letters.", limit = LONGEST),
        })
    }
}

impl std::error::Error for BadName {}
