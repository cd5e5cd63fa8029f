//! A player is a name, no more.

use crate::rules::text::clean;

const LONGEST: usize = 24;

#[derive(Clone, Debug)]
pub struct Player(String);

impl Player {
    pub fn named(name: &str) -> Result<Self, String> {
        let player = Self(clean(name));
        match player.key().chars().count() {
            0 => Err("a name needs at least one letter".into()),
            1..=LONGEST => Ok(player),
            _ => Err(format!("a name can have up to {LONGEST} letters")),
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
