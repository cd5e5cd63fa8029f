//! Named values: a player's preferences, the choices on a list's page, and those of the computer.

use rusqlite::{Connection, Result};

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::ids::{Id, Moment, UNNAMED, among};
use super::preferences::{Preference, Preferences};
use super::roster::Player;
use super::values::{NamedValues, text};
use crate::failure::Failure;
use crate::store::ids::PlayerId;

/// The unnamed player's row holds these.
#[derive(Clone, Copy)]
pub(super) enum ComputerSetting {
    LastPlayer,
    Pin,
    HasPlayedOnScreen,
}

impl ComputerSetting {
    /// Returns the setting's name, as it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::LastPlayer => "chosen",
            Self::Pin => "pin",
            Self::HasPlayedOnScreen => "played-on-screen",
        }
    }
}

impl Store {
    pub fn preferences(&mut self) -> Preferences {
        self.preferences_of(self.player().cloned().as_ref())
    }

    pub(super) fn preferences_of(&mut self, player: Option<&Player>) -> Preferences {
        Preferences(self.settings_of(&Player::ids_of(player)))
    }

    pub fn remember(&mut self, preference: Preference, value: &str) -> Saved {
        self.set(&self.player_ids(), preference.name(), value)
    }

    pub fn pin(&mut self) -> std::result::Result<Option<String>, Failure> {
        let pin = self.computer_setting(ComputerSetting::Pin);
        self.check_was_read()?;
        Ok(pin.filter(|pin| !pin.is_empty()))
    }

    /// A PIN that cannot be read must still guard the teacher's rows.
    pub fn may_have_a_pin(&mut self) -> bool {
        let pin = self.computer_setting(ComputerSetting::Pin);
        pin.is_some_and(|pin| !pin.is_empty()) || self.has_failed_to_read()
    }

    /// Says whether there has ever been a PIN, even one that was turned off again.
    pub fn has_had_a_pin(&mut self) -> bool {
        self.computer_setting(ComputerSetting::Pin).is_some()
    }

    /// An empty one is none.
    pub fn set_pin(&mut self, pin: &str) -> Saved {
        self.set(&[UNNAMED], ComputerSetting::Pin.name(), pin)
    }

    /// Whether anyone has finished a round on the full screen.
    pub fn has_played_on_the_screen(&mut self) -> bool {
        self.computer_setting(ComputerSetting::HasPlayedOnScreen)
            .is_some()
    }

    pub fn note_a_round_on_the_screen(&mut self) {
        if !self.has_played_on_the_screen() {
            let _noted_next_time = self.set(
                &[UNNAMED],
                ComputerSetting::HasPlayedOnScreen.name(),
                "true",
            );
        }
    }

    pub(super) fn computer_setting(&mut self, setting: ComputerSetting) -> Option<String> {
        self.settings_of(&[UNNAMED]).remove(setting.name())
    }

    fn settings_of(&mut self, owners: &[PlayerId]) -> NamedValues {
        self.read(|db| read(db, owners))
    }

    pub(super) fn set(&mut self, owners: &[impl Id], name: &str, value: &str) -> Saved {
        self.write(|db, now| change(db, owners, name, value, now))
    }
}

/// Reads the settings of these owners. If two settings have one name, the later wins.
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

/// `owners` are the rows of one player or one list. The first gets the value.
pub fn change(
    db: &Connection,
    owners: &[impl Id],
    name: &str,
    value: &str,
    now: Moment,
) -> Result<()> {
    let latest = format!(
        "SELECT max(changed_at) FROM setting WHERE owner IN {} AND name = ?",
        among(owners)
    );
    write(db, owners[0], name, value, stamp(db, now, &latest, [name])?)
}

pub fn write(db: &Connection, owner: impl Id, name: &str, value: &str, now: Moment) -> Result<()> {
    let replace = "REPLACE INTO setting VALUES (?, ?, ?, ?)";
    execute(db, replace, (owner, name, value, now))
}
