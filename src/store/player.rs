//! A player is a name, no more.

use std::fmt;

use crate::language::tr;
use crate::rules::text::clean;

const LONGEST: usize = 24;

#[derive(Clone, Debug)]
pub struct Player(String);

impl Player {
    pub fn named(name: &str) -> Result<Self, BadName> {
        let player = Self(clean(name));
        match player.key().chars().count() {
            0 => Err(BadName::Empty),
            1..=LONGEST => Ok(player),
            _ => Err(BadName::TooLong),
        }
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// Going through upper case makes "Strauß" and "STRAUSS" one name.
    fn key(&self) -> String {
        self.0.to_lowercase().to_uppercase().to_lowercase()
    }

    /// Safe on every system whatever the name, and different for each. It must never change.
    pub(super) fn folder(&self) -> String {
        let safe = |each: char| match each.is_alphanumeric() {
            true => each.to_string(),
            false => format!("_{:x}_", u32::from(each)),
        };
        let name: String = self.key().chars().map(safe).collect();
        format!("player-{name}")
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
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
