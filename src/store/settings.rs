//! Named values: what the menu remembers for a player, and the choices on a list's page.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result};

use super::connection::{execute, rows};
use super::database::{Saved, Store};
use super::ids::{Id, Moment, UNNAMED, among};
use super::roster::Player;
use super::values::text;
use crate::store::ids::PlayerId;

pub type NamedValues = BTreeMap<String, String>;

impl Store {
    pub fn remembered(&mut self) -> NamedValues {
        self.settings_of(&self.player_ids())
    }

    /// The settings that hold for every command that a person types, and not just for the menu.
    /// With no player named, those of whoever last used the menu hold too.
    pub fn remembered_for_every_command(&mut self) -> NamedValues {
        let mut settings = self.remembered();
        if self.player().is_none()
            && let Some(last) = self.chosen_in(&settings)
        {
            settings.extend(self.settings_of(&Player::ids_of(Some(&last))));
        }
        let for_all = ["screen-reader", "read-aloud", "language", "bank"];
        settings.retain(|setting, _| for_all.contains(&setting.as_str()));
        settings
    }

    pub fn remember(&mut self, setting: &str, value: &str) -> Saved {
        self.set(self.player_id(), setting, value)
    }

    pub fn pin(&mut self) -> Option<String> {
        self.settings_of(&[UNNAMED])
            .remove("pin")
            .filter(|pin| !pin.is_empty())
    }

    /// Even one that was turned off again.
    pub fn has_had_a_pin(&mut self) -> bool {
        self.settings_of(&[UNNAMED]).contains_key("pin")
    }

    /// An empty one is none.
    pub fn set_pin(&mut self, pin: &str) -> Saved {
        self.set(UNNAMED, "pin", pin)
    }

    pub(super) fn settings_of(&mut self, owners: &[PlayerId]) -> NamedValues {
        self.read(|db| read(db, owners))
    }

    pub(super) fn set(&mut self, owner: impl Id, name: &str, value: &str) -> Saved {
        self.write(|db, now| write(db, owner, name, value, now))
    }
}

/// Of two with one name, the later.
pub fn read(db: &Connection, owners: &[impl Id]) -> Result<NamedValues> {
    let query = format!(
        "SELECT * FROM setting WHERE owner IN {} ORDER BY changed_at, value",
        among(owners)
    );
    let pairs = rows(db, &query, [], |row| {
        Ok((text(row, "name")?, text(row, "value")?))
    })?;
    Ok(pairs.into_iter().collect())
}

pub fn write(db: &Connection, owner: impl Id, name: &str, value: &str, now: Moment) -> Result<()> {
    let replace = "REPLACE INTO setting VALUES (?, ?, ?, ?)";
    execute(db, replace, (owner, name, value, now))
}
